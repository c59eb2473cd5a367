package fathom.viewer.analysis;

import fathom.engine.api.Action;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Stage;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.WorldModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A decision as the steps that can be stepped through: the observation, each stage of its trace, and the reply. */
public record Walk(List<Step> steps) {
    /**
     * @param depth of a deepening search that has further to go, or else 0
     * @param known the stages so far, of which this step's own is the last
     * @param stage null for the observation and the reply
     * @param before the action as the step began, and {@code action} as it ends; each is null if none was set
     */
    public record Step(
            String name,
            int depth,
            List<Stage> known,
            @Nullable Stage stage,
            @Nullable Action before,
            @Nullable Action action) {
        public String title() {
            return depth == 0 ? name : name + ", depth " + depth;
        }

        public <T extends Item> List<T> own(Class<T> type) {
            return Items.all(stage == null ? List.of() : List.of(stage), type);
        }

        /** The last choice so far. */
        public Optional<Choice> choice() {
            return Items.all(known, Choice.class).stream().reduce((earlier, later) -> later);
        }

        /** An insight with no truth in it, and nothing that the bot had yet to work out. */
        public Insight narrow(Insight whole) {
            Explanation explanation = Objects.requireNonNull(whole.explanation());
            Action soFar = Objects.requireNonNullElse(action, Action.SUICIDE);
            WorldModel world = whole.world();
            List<Candidate> weighed = choice().map(Choice::candidates).orElse(List.of());
            return new Insight(
                    whole.turn(),
                    whole.dragon(),
                    whole.head(),
                    soFar,
                    explanation.cutTo(known, soFar),
                    world == null ? null : world.only(Items.all(known, Belief.class)),
                    null,
                    whole.footholds().stream()
                            .filter(foothold -> foothold.candidate() != null && weighed.contains(foothold.candidate()))
                            .map(Foothold::asBelieved)
                            .toList());
        }
    }

    public static Walk of(Explanation explanation) {
        List<Step> steps = new ArrayList<>(List.of(new Step("observe", 0, List.of(), null, null, null)));
        List<Stage> stages = explanation.stages();
        Action action = null;
        for (int i = 0; i < stages.size(); i++) {
            Stage whole = stages.get(i);
            int deepest = deepest(whole);
            for (int depth = 1; depth <= Math.max(1, deepest); depth++) {
                Stage stage = depth < deepest ? atDepth(whole, depth) : whole;
                List<Stage> known = Stream.concat(stages.stream().limit(i), Stream.of(stage))
                        .toList();
                Action next = stage.action() == null ? action : stage.action();
                steps.add(new Step(stage.name(), depth < deepest ? depth : 0, known, stage, action, next));
                action = next;
            }
        }
        steps.add(
                new Step("reply", 0, stages, null, action, explanation.chosen().action()));
        return new Walk(List.copyOf(steps));
    }

    private static int deepest(Stage stage) {
        return Items.all(List.of(stage), Choice.class).stream()
                .flatMap(choice -> choice.candidates().stream())
                .mapToInt(candidate -> candidate.totalsByDepth().size())
                .max()
                .orElse(0);
    }

    // Only the totals are traced by depth. Terms, lines and the rest belong to the end of the search.
    private static Stage atDepth(Stage stage, int depth) {
        List<Item> items = new ArrayList<>();
        Action leader = null;
        for (Choice choice : Items.all(List.of(stage), Choice.class)) {
            List<Candidate> reached = choice.candidates().stream()
                    .filter(candidate -> !candidate.totalsByDepth().isEmpty())
                    .map(candidate -> atDepth(candidate, depth))
                    .toList();
            Optional<Candidate> best = reached.stream()
                    .filter(candidate -> candidate.veto() == null)
                    .max(Comparator.comparingDouble(
                            candidate -> candidate.total().orElseThrow()));
            if (!reached.isEmpty()) {
                items.add(new Choice(
                        choice.name(),
                        reached,
                        best.map(reached::indexOf).orElse(Choice.NONE),
                        "highest total so far"));
                leader = best.map(Candidate::action).orElse(leader);
            }
        }
        return new Stage(stage.name(), items, stage.action() == null ? null : leader);
    }

    private static Candidate atDepth(Candidate candidate, int depth) {
        List<Double> totals = candidate.totalsByDepth().stream().limit(depth).toList();
        return new Candidate(
                candidate.action(),
                candidate.landing(),
                List.of(),
                List.of(),
                OptionalDouble.of(totals.get(totals.size() - 1)),
                totals,
                List.of(),
                candidate.veto(),
                OptionalInt.empty());
    }
}
