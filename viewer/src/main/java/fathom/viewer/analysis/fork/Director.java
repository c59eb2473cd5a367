package fathom.viewer.analysis.fork;

import fathom.engine.api.Action;
import fathom.engine.api.Reply;
import fathom.engine.host.Match;
import fathom.engine.io.Cancel;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Game;
import fathom.engine.rules.Observer;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.RecordedReply;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays a match in which a person or a script can act in a bot's place. It belongs to the match's thread. */
public final class Director implements AutoCloseable {
    private final Match match;
    private @Nullable Script script;

    public Director(Match match) {
        this.match = match;
    }

    Director(Match match, Script script) {
        this.match = match;
        this.script = script;
    }

    public Match match() {
        return match;
    }

    /** Plays the decided turn, or else the next. Returns false once the game is over or closed. */
    public boolean playTurn() {
        Game game = match.game();
        if (script == null || script.isOver(game.board())) {
            return match.playTurn();
        }
        return match.decide()
                && play(script.action(
                        game.board(),
                        game.mover(),
                        Objects.requireNonNull(match.held()).action()));
    }

    public void playOut() {
        while (playTurn()) {
            Cancel.check();
        }
    }

    /** Plays the same turn with this action, whatever its bot decides. */
    public boolean play(Action action) {
        if (!match.decide()) {
            return false;
        }
        if (action.equals(Objects.requireNonNull(match.held()).action())) {
            return match.playTurn();
        }
        int dragon = match.game().mover();
        if (match.playInstead(action)) {
            retell(dragon);
        }
        return true;
    }

    /** Any thread may call this. */
    @Override
    public void close() {
        match.close();
    }

    // A Java bot has already committed to its own reply and cannot be wound back, so a new one lives the same life.
    private void retell(int dragon) {
        Timeline timeline = match.timeline();
        Observer observer = new Observer(timeline.map().terrain());
        int turn = timeline.nextTurn(dragon, timeline.start());
        Position position = timeline.at(timeline.turnStart(turn));
        for (; turn != Timeline.NONE; turn = timeline.nextTurn(dragon, timeline.turnEnd(turn))) {
            timeline.advance(position, timeline.turnStart(turn));
            Dragon mover = position.board().dragon(dragon);
            Reply played = RecordedReply.of(timeline.events(), position.moment(), mover)
                    .reply();
            match.tell(observer.observe(position.board(), mover), played);
        }
    }
}
