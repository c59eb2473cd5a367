package fathom.lab.train;

import fathom.bot.prior.Inference;
import fathom.bot.prior.Network;
import fathom.bot.prior.Policy;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * How well a network does on the games that it never saw, as the bot runs it. Accuracies are shares of all those games'
 * turns, estimated from the sampled ones, and each baseline always guesses what was commonest in training.
 *
 * @param directionAccuracy on the first step of moves, whatever their length
 * @param largestDifference between a probability from the bot's code and from DJL's, with the same weights
 */
record Result(
        String network,
        int turns,
        int heldOutTurns,
        int heldOutGames,
        double accuracy,
        double baseline,
        double directionAccuracy,
        double directionBaseline,
        double largestDifference) {
    /** Counts weighted guesses at one question, whose answer follows from the class played, or is negative. */
    private static final class Question {
        private final IntUnaryOperator answer;
        private final int commonest;
        private double asked;
        private double right;
        private double rightByHabit;

        Question(Dataset data, IntUnaryOperator answer) {
            this.answer = answer;
            double[] counts = new double[data.policy().classes()];
            data.training()
                    .forEach(sample -> counts[sample.action()] += data.weight().applyAsDouble(sample));
            commonest = likeliest(counts, counts.length);
        }

        void ask(double[] odds, int classes, int played, double weight) {
            int truth = answer.applyAsInt(played);
            if (truth >= 0) {
                asked += weight;
                right += likeliest(odds, classes) == truth ? weight : 0;
                rightByHabit += commonest == truth ? weight : 0;
            }
        }

        double share(double count) {
            return asked == 0 ? 0 : count / asked;
        }

        private int likeliest(double[] byClass, int classes) {
            double[] sums = new double[classes];
            for (int action = 0; action < classes; action++) {
                if (answer.applyAsInt(action) >= 0) {
                    sums[answer.applyAsInt(action)] += byClass[action];
                }
            }
            int best = 0;
            for (int i = 1; i < classes; i++) {
                best = sums[i] > sums[best] ? i : best;
            }
            return best;
        }
    }

    static Result of(Network network, Dataset data, List<Example> examples) {
        Policy policy = data.policy();
        Question action = new Question(data, played -> played);
        Question direction = new Question(data, played -> played < policy.moveClasses() ? played % 4 : -1);
        Inference inference = new Inference(network);
        for (Sample sample : data.heldOut()) {
            double[] odds = inference.run(sample.features());
            double weight = data.weight().applyAsDouble(sample);
            action.ask(odds, policy.classes(), sample.action(), weight);
            direction.ask(odds, policy.classes(), sample.action(), weight);
        }
        return new Result(
                policy.label(),
                data.training().size(),
                data.heldOut().size(),
                (int) data.heldOut().stream().mapToInt(Sample::game).distinct().count(),
                action.share(action.right),
                action.share(action.rightByHabit),
                direction.share(direction.right),
                direction.share(direction.rightByHabit),
                examples.stream()
                        .mapToDouble(example -> example.differenceFrom(inference))
                        .max()
                        .orElse(0));
    }
}
