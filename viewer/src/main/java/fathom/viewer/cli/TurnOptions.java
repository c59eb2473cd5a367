package fathom.viewer.cli;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Moments;
import picocli.CommandLine.Option;

/** One dragon's turn. */
final class TurnOptions {
    @Option(names = "--round", required = true, paramLabel = "R", description = "The ROUND that the bot was given.")
    private int round;

    @Option(names = "--dragon", required = true, paramLabel = "ID", description = "The dragon whose turn it is.")
    private int dragon;

    int in(Timeline timeline) {
        return Moments.turn(timeline, round, dragon);
    }
}
