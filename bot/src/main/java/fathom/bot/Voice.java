package fathom.bot;

import fathom.bot.search.Decision;
import fathom.bot.world.Grid;
import fathom.bot.world.World;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;

/** What a spectator sees of a decision: a word over the head, a line to the target, and now and then a log line. */
final class Voice {
    private static final int CALM = 0x6FB7C9;
    private static final int NOTABLE = 0xF2A65A;
    // With many dragons, lines to far targets would hide the board.
    private static final int LONGEST_LINE = 8;

    private Voice() {}

    static Reply reply(Decision decision, World world) {
        Reply reply = new Reply()
                .action(decision.action())
                .protocol(Rules.FULL_PROTOCOL)
                .indicator(decision.label());
        String note = decision.note();
        if (note != null) {
            reply.log(note);
        }
        if (decision.target() != Grid.NOWHERE) {
            draw(reply, world.grid, world.head(), decision.target(), note == null ? CALM : NOTABLE);
        }
        return reply;
    }

    private static void draw(Reply reply, Grid grid, int from, int to, int colour) {
        reply.dot(grid.x(to), grid.y(to), colour);
        int span = Math.abs(grid.x(to) - grid.x(from)) + Math.abs(grid.y(to) - grid.y(from));
        if (span <= LONGEST_LINE && span == grid.manhattan(from, to)) {
            reply.line(grid.x(from), grid.y(from), grid.x(to), grid.y(to), colour);
        }
    }
}
