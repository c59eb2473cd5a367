package fathom.viewer.analysis.mind;

import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up teammates' beliefs as they are traced, so that no more than one dragon's are held at a time. */
final class Census {
    private static final Comparator<TeamView.Opinion> FRESHEST_FIRST = Comparator.comparingInt(
                    (TeamView.Opinion opinion) ->
                            opinion.judged().belief().source().round())
            .thenComparingInt(TeamView.Opinion::turn)
            .reversed();

    private final Torus torus;
    private final int round;
    private final boolean keepsOpinions;
    private final int[] knowers;
    private final int[] verdicts = new int[Verdict.values().length];
    private final Map<Long, List<TeamView.Opinion>> subjects = new LinkedHashMap<>();
    private int dragons;

    Census(Torus torus, int round, boolean keepsOpinions) {
        this.torus = torus;
        this.round = round;
        this.keepsOpinions = keepsOpinions;
        knowers = new int[torus.tiles()];
    }

    void add(int dragon, int turn, List<Judged> beliefs) {
        dragons++;
        BitSet known = new BitSet(torus.tiles());
        for (Judged judged : beliefs) {
            verdicts[judged.verdict().ordinal()]++;
            if (judged.tile() != Judged.NOWHERE && Claims.isAboutGround(judged.belief())) {
                known.set(judged.tile());
            }
            if (keepsOpinions) {
                poll(new TeamView.Opinion(judged, dragon, turn, 1));
            }
        }
        known.stream().forEach(tile -> knowers[tile]++);
    }

    Knowledge knowledge() {
        double tiles = torus.tiles();
        return new Knowledge(
                round,
                dragons,
                Arrays.stream(knowers).filter(count -> count > 0).count() / tiles,
                Arrays.stream(knowers).sum() / tiles / Math.max(1, dragons),
                verdicts[Verdict.RIGHT.ordinal()],
                verdicts[Verdict.STALE.ordinal()],
                verdicts[Verdict.WRONG.ordinal()]);
    }

    TeamView view() {
        List<TeamView.Subject> all = new ArrayList<>(subjects.size());
        for (List<TeamView.Opinion> opinions : subjects.values()) {
            opinions.sort(FRESHEST_FIRST);
            all.add(new TeamView.Subject(List.copyOf(opinions)));
        }
        return new TeamView(knowledge(), List.copyOf(all), knowers);
    }

    private void poll(TeamView.Opinion voice) {
        Belief belief = voice.judged().belief();
        List<TeamView.Opinion> opinions =
                subjects.computeIfAbsent(Claims.subject(belief, torus), unused -> new ArrayList<>(1));
        for (int i = 0; i < opinions.size(); i++) {
            TeamView.Opinion held = opinions.get(i);
            if (Claims.claim(held.judged().belief()) == Claims.claim(belief)) {
                // A dragon may name one edge from both sides, and is still one holder.
                if (held.dragon() != voice.dragon()) {
                    TeamView.Opinion best = FRESHEST_FIRST.compare(voice, held) < 0 ? voice : held;
                    opinions.set(
                            i, new TeamView.Opinion(best.judged(), best.dragon(), best.turn(), held.holders() + 1));
                }
                return;
            }
        }
        opinions.add(voice);
    }
}
