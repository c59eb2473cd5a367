package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Rules;
import fathom.engine.io.InputException;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.Checks;
import fathom.viewer.analysis.threat.Surprise;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a dragon died, and what would have saved it. For the cause alone, which is cheap, there is {@link Cause#of}.
 *
 * @param surprise what changed, if its last landing was truly safe; otherwise null
 * @param lastEscape the latest that was found, or null
 * @param delay the latest way, after any escape, to outlive the round of its death and still be lost; or null
 * @param searched how many of its turns were searched, from its last one back
 * @param undecided the rounds among those in which the search reached its bound, the latest first
 * @param caveats what the file cannot tell, a sentence each
 */
public record PostMortem(
        Cause cause,
        @Nullable String surprise,
        @Nullable Escape lastEscape,
        @Nullable Escape delay,
        int searched,
        List<Integer> undecided,
        List<String> caveats) {
    /** An escape lasts this many rounds past the death. */
    public static final int ROUNDS_TO_LIVE = 5;

    public static final int TURNS_BACK = 20;

    /**
     * How hard to look.
     *
     * @param turnsBack the most turns to search
     * @param effort multiplies the bound on each
     */
    public record Depth(int turnsBack, int effort) {
        public static final Depth USUAL = new Depth(TURNS_BACK, 1);
        public static final Depth DEEP = new Depth(60, 20);
    }

    public PostMortem {
        undecided = List.copyOf(undecided);
        caveats = List.copyOf(caveats);
    }

    /** Whether a harder search might find a later escape, or the first. */
    public boolean couldGoDeeper() {
        return !undecided.isEmpty() || (lastEscape == null && searched >= TURNS_BACK);
    }

    public static PostMortem of(Timeline timeline, int dragon) {
        return of(timeline, dragon, Depth.USUAL);
    }

    /** An interrupt ends it with a {@code CancellationException}. Its errors are those of {@link Cause#of}. */
    public static PostMortem of(Timeline timeline, int dragon, Depth depth) {
        int turnsBack = depth.turnsBack();
        Cause cause = Cause.of(timeline, dragon);
        try {
            Checks.analysable(timeline);
        } catch (InputException refusal) {
            String caveat = "No escape was looked for, because " + refusal.getMessage() + ".";
            return new PostMortem(cause, null, null, null, 0, List.of(), List.of(caveat));
        }
        int lastRound = cause.round() + ROUNDS_TO_LIVE;
        EscapeSearch search =
                new EscapeSearch(timeline, dragon, lastRound, beds(timeline, cause.round() - turnsBack, lastRound));
        Escape escape = null;
        Escape delay = null;
        List<Integer> undecided = new ArrayList<>();
        int searched = 0;
        for (int turn = timeline.lastTurn(dragon, timeline.life(dragon).death());
                turn != Timeline.NONE && escape == null && searched < turnsBack;
                turn = timeline.lastTurn(dragon, timeline.turnStart(turn))) {
            // A crowd that defeats the search on one turn does so on many, so each of those gets less.
            EscapeSearch.Finding finding = search.from(turn, depth.effort() / (1.0 + undecided.size()));
            searched++;
            escape = finding.escape();
            Escape longest = finding.longest();
            if (delay == null && longest != null && longest.lastRound() >= cause.round()) {
                delay = longest;
            }
            if (!finding.settled()) {
                undecided.add(timeline.roundOf(timeline.turnStart(turn)));
            }
        }
        boolean undone = cause.kind() == Cause.Kind.STRUCK || cause.kind() == Cause.Kind.BOXED_IN;
        String surprise =
                undone ? Surprise.of(timeline, dragon).map(Surprise::sentence).orElse(null) : null;
        return new PostMortem(cause, surprise, escape, delay, searched, undecided, caveats(timeline, lastRound));
    }

    private static Timetable beds(Timeline timeline, int firstRound, int lastRound) {
        if (timeline.timetable().isPlayable()) {
            return timeline.timetable();
        }
        if (timeline.timetable().isKnown()) {
            return Timetable.seeded(timeline.map(), timeline.header().seed().orElseThrow());
        }
        // A download still shows each pearl that did spawn.
        Timetable.Builder seen = new Timetable.Builder();
        Events events = timeline.events();
        for (int round = Math.max(0, firstRound); round <= Math.min(lastRound, timeline.rounds() - 1); round++) {
            for (int event = timeline.roundStart(round) + 1;
                    event < events.size() && events.kind(event) == EventKind.TILE_CHANGE;
                    event++) {
                seen.draw(round, events.tile(event), events.tile(event), 1);
            }
        }
        return seen.build();
    }

    private static List<String> caveats(Timeline timeline, int lastRound) {
        List<String> caveats = new ArrayList<>();
        if (!timeline.timetable().isKnown()) {
            caveats.add("The file has no beds, so only the pearls that really spawned are counted on; --map with the"
                    + " original map restores the rest.");
        }
        if (timeline.rounds() <= Math.min(lastRound, Rules.ROUNDS - 1)) {
            caveats.add("The record ends in round " + (timeline.rounds() - 1)
                    + ", so after that the others keep straight on, and strike when they can.");
        }
        return caveats;
    }
}
