package fathom.viewer.ui.mind;

import fathom.engine.api.Torus;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.BeliefText;
import fathom.viewer.analysis.mind.Knowledge;
import fathom.viewer.analysis.mind.Roster;
import fathom.viewer.analysis.mind.TeamView;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The focused dragon's whole team: who has which role, where their plans lead, and what they know between them. */
public final class TeamTopic implements Topic {
    private static final String USUAL_VALUE = "role";
    private static final int MOST_GROUPS = 12;
    private static final int MOST_NAMED = 16;

    private final GameModel game;
    private final MindModel mind;
    private final Scan<List<Knowledge>> knowledge;
    private @Nullable Teller scanned;
    private String labelBy = USUAL_VALUE;

    public TeamTopic(GameModel game, MindModel mind, Workers workers) {
        this.game = game;
        this.mind = mind;
        knowledge = new Scan<>(workers, List.of(), mind.changed()::fire);
    }

    /** Coverage and accuracy over the game, once the team's knowledge has been asked for. */
    public List<Knowledge> knowledge() {
        return mind.teller(mind.team()).equals(scanned) ? knowledge.soFar() : List.of();
    }

    @Override
    public Set<Overlay> overlays() {
        return Set.of(Overlay.TARGETS);
    }

    @Override
    public void enter() {
        mind.look(lens -> lens.labelledBy(labelBy, ""));
    }

    @Override
    public void leave() {
        mind.look(lens -> lens.labelledBy("", ""));

        knowledge.clear();
        scanned = null;
    }

    @Override
    public List<Entry> entries(Insight insight) {
        if (insight.explanation() == null) {
            return List.of(Entry.muted("Choose a bot above to see its whole team."));
        }
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry.Chips(List.of(
                Switches.overlay(game, Overlay.TARGETS, "Lines to targets"),
                Switches.overlay(game, Overlay.TEAM, "What the team knows"))));
        if (game.overlays().contains(Overlay.TEAM)) {
            shared(entries);
        }
        Roster roster = mind.roster(game.settled().moment());
        if (roster == null) {
            entries.add(Entry.muted(Switches.PENDING));
        } else {
            groups(roster, entries);
        }
        return entries;
    }

    private void groups(Roster roster, List<Entry> entries) {
        entries.add(new Entry.Heading("Team " + mind.team() + " by " + labelBy));
        List<Map.Entry<String, List<Integer>>> groups = roster.groups(labelBy).entrySet().stream()
                .sorted(Comparator.comparingInt(group -> group.getValue().size()))
                .limit(MOST_GROUPS)
                .toList();
        List<Entry.Chip> only = new ArrayList<>();
        for (Map.Entry<String, List<Integer>> group : groups) {
            List<Object> ids = new ArrayList<>();
            group.getValue().stream().limit(MOST_NAMED).forEach(id -> ids.addAll(List.of(Fact.dragon(id), " ")));
            ids.add(
                    group.getValue().size() > MOST_NAMED
                            ? "and " + (group.getValue().size() - MOST_NAMED) + " more"
                            : "");
            entries.add(Fact.of(group.getKey(), ids.toArray()));
            boolean on = mind.lens().group().equals(group.getKey());
            only.add(new Entry.Chip(
                    "only " + group.getKey(),
                    on,
                    () -> mind.look(lens -> lens.labelledBy(labelBy, on ? "" : group.getKey()))));
        }
        entries.add(groups.isEmpty() ? Entry.muted("No teammate traces a value of that name.") : new Entry.Chips(only));
        entries.add(new Entry.Heading("Label by"));
        entries.add(new Entry.Chips(roster.names().stream()
                .map(name -> new Entry.Chip(name, name.equals(labelBy), () -> {
                    labelBy = name;
                    mind.look(lens -> lens.labelledBy(name, ""));
                }))
                .toList()));
    }

    private void shared(List<Entry> entries) {
        Timeline timeline = game.timeline();
        Teller teller = mind.teller(mind.team());
        TeamView view = mind.teamView(game.settled().moment());
        if (view == null) {
            entries.add(Entry.muted(Switches.PENDING));
            return;
        }
        if (!teller.equals(scanned)) {
            scanned = teller;
            knowledge.clear();
            knowledge.start(progress -> teller.explainer().scanKnowledge(timeline, progress), true);
        }
        Knowledge now = view.knowledge();
        entries.add(Fact.of(
                "Coverage",
                percent(now.coverage()) + " of the board between them, " + percent(now.meanCoverage()) + " each"));
        entries.add(Fact.of("Accuracy", percent(now.accuracy()) + " of their beliefs are right"));
        int pinned = game.pinnedTile().orElse(-1);
        Torus torus = timeline.map().torus();
        List<TeamView.Subject> listed = view.subjects().stream()
                .filter(subject -> pinned < 0
                        ? subject.isDisputed()
                        : subject.freshest().judged().tile() == pinned)
                .toList();
        entries.add(new Entry.Heading(
                pinned < 0
                        ? "They disagree on " + listed.size() + "; click a tile for more"
                        : "At " + torus.name(pinned)));
        for (TeamView.Subject subject : listed.subList(0, Math.min(listed.size(), pinned < 0 ? 2 : MOST_GROUPS))) {
            for (TeamView.Opinion opinion :
                    subject.opinions().subList(0, Math.min(subject.opinions().size(), 3))) {
                entries.add(Fact.of(
                        opinion.holders() + " of " + now.dragons(),
                        BeliefText.describe(opinion.judged(), torus, now.round()) + " ",
                        new Fact.Span(
                                "#" + opinion.dragon(),
                                Link.dragonAt(opinion.dragon(), timeline.turnStart(opinion.turn())))));
            }
        }
    }

    private static String percent(double share) {
        return Double.isNaN(share) ? "none" : String.format(Locale.ROOT, "%.0f%%", 100 * share);
    }
}
