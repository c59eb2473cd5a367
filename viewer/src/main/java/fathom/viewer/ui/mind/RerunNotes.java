package fathom.viewer.ui.mind;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Hosting;
import fathom.viewer.analysis.mind.KeptBuilds;
import fathom.viewer.analysis.mind.Mismatch;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What must be said of a re-run before it is believed, and after a mismatch, the search for a build that matches. */
public final class RerunNotes {
    private final GameModel game;
    private final MindModel mind;
    private final Workers workers;
    private final Query<Teller, Integer> otherBuilds;
    private final Latest search;
    private @Nullable Teller searched;
    private String progress = "";

    RerunNotes(GameModel game, MindModel mind, Workers workers) {
        this.game = game;
        this.mind = mind;
        this.workers = workers;
        otherBuilds = new Query<>(workers, mind.changed()::fire);
        search = new Latest(workers);
    }

    /** Why there is no explanation: a line, and then whatever the compiler said. */
    public static List<Entry> failure(String text) {
        List<Entry> entries = new ArrayList<>();
        text.lines()
                .forEach(line ->
                        entries.add(new Entry.Note(line, entries.isEmpty() ? Entry.Tone.ALARM : Entry.Tone.PLAIN)));
        return entries;
    }

    /** @param detailed whether to say how the first turn that differed did */
    public List<Entry> entries(Explanation explanation, boolean detailed) {
        List<Entry> entries = new ArrayList<>();
        Mismatch mismatch = explanation.firstMismatch();
        if (mismatch != null) {
            Link link = Link.dragonAt(explanation.dragon(), game.timeline().turnStart(mismatch.turn()));
            Fact.Span when = new Fact.Span("round " + mismatch.round(), link);
            entries.add(Fact.of("Differs", "first in ", when, detailed ? ": " + mismatch.what() : ""));
            offerSearch(explanation, entries);
        }
        Hosting hosting = explanation.hosting();
        if (hosting != null) {
            Stream.concat(Stream.ofNullable(hosting.memory()), hosting.warnings().stream())
                    .forEach(warning -> entries.add(new Entry.Note(warning, Entry.Tone.ALARM)));
        }
        if (explanation.failure() != null) {
            entries.add(new Entry.Note("The bot failed: " + explanation.failure(), Entry.Tone.ALARM));
            explanation.stack().stream().skip(1).map(Entry::muted).forEach(entries::add);
        }
        explanation.caveats().forEach(caveat -> entries.add(Fact.of("Caveat", caveat)));
        return entries;
    }

    void close() {
        otherBuilds.cancel();
        search.cancel();
    }

    private void offerSearch(Explanation explanation, List<Entry> entries) {
        Team team = mind.team();
        Teller teller = mind.teller(team);
        otherBuilds.ask(teller, () -> KeptBuilds.of(teller.bot()).size());
        Integer others = otherBuilds.answer(teller);
        if (teller.equals(searched)) {
            entries.add(Entry.muted(progress));
        }
        if (others != null && others > 0 && !(teller.equals(searched) && search.isRunning())) {
            String offer =
                    others == 1 ? "Try its other kept build" : "Find a match among its " + others + " other builds";
            entries.add(new Entry.Chips(
                    List.of(new Entry.Chip(offer, false, () -> search(team, teller, explanation.turn())))));
        }
    }

    private void search(Team team, Teller teller, int turn) {
        Timeline timeline = game.timeline();
        searched = teller;
        search.run(
                () -> KeptBuilds.matching(
                        timeline,
                        turn,
                        teller.bot(),
                        build -> workers.window().execute(() -> say("Trying " + build + "…"))),
                found -> {
                    say("No kept build repeats this dragon's turns.");
                    if (mind.teller(team).equals(teller)) {
                        found.ifPresent(build -> mind.explainWith(team, build));
                    }
                },
                failure -> say(Failures.describe(failure)));
    }

    private void say(String news) {
        progress = news;
        mind.changed().fire();
    }
}
