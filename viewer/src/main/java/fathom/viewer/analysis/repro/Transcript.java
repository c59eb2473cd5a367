package fathom.viewer.analysis.repro;

import fathom.engine.api.testing.SavedTurn;
import fathom.engine.host.ExternalRerunner;
import fathom.engine.protocol.Blocks;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Hosting;
import fathom.viewer.analysis.mind.Inputs;
import java.nio.charset.StandardCharsets;

/**
 * All that one dragon's process was sent, from its birth to one turn.
 *
 * @param sandboxed whether the game is one that the bot is re-run in the sandbox for
 */
public record Transcript(int round, int dragon, long seed, boolean sandboxed, String input) {
    /** It runs the bot, since each turn is told at the protocol level that the last one asked for. */
    public static Transcript of(Timeline timeline, int turn, String bot) {
        int dragon = timeline.turnDragon(turn);
        try (Explainer explainer = Explainer.open(timeline.life(dragon).team(), bot)) {
            StringBuilder input = new StringBuilder();
            for (SavedTurn.Turn told : Inputs.upTo(timeline, turn, explainer)) {
                input.append(new String(Blocks.officialInput(told.view(), input.isEmpty()), StandardCharsets.US_ASCII));
            }
            Explanation last = explainer.verify(timeline, turn);
            Hosting hosting = last.hosting();
            boolean sandboxed = hosting != null && hosting.way() == ExternalRerunner.Way.SANDBOX;
            return new Transcript(
                    last.round(), dragon, timeline.header().seed().orElse(0), sandboxed, input.toString());
        }
    }
}
