package fathom.viewer.analysis.fork;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.host.Answer;
import fathom.engine.host.Pilot;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.protocol.Blocks;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Observer;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.RecordedReply;
import fathom.viewer.analysis.mind.Explainer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Plays a fork for a bot that is not to hand. Each dragon repeats the record until it is told something else than it
 * was then, and from that turn on the built-in bot plays it.
 */
public final class StandIn implements Player {
    /** It can be followed by the built-in bot's options, as in {@code stand-in:deep}. */
    public static final String NAME = "stand-in";

    private static final String USUAL_LEVEL = ":fast";

    private final String name;
    private final Timeline record;
    private final Player builtin;
    private final Observer observer;
    private final BitSet departed = new BitSet();
    private @Nullable Position position;

    StandIn(String name, Timeline record) {
        this.name = name;
        this.record = record;
        builtin = Players.open(Players.BUILTIN + (name.equals(NAME) ? USUAL_LEVEL : name.substring(NAME.length())));
        observer = new Observer(record.map().terrain());
    }

    public static boolean isNamed(String bot) {
        return bot.equals(NAME) || bot.startsWith(NAME + ":");
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pilot newPilot() {
        Pilot understudy = builtin.newPilot();
        return new Pilot() {
            @Override
            public Answer ask(Observation view) {
                Reply recorded = departed.get(view.id()) ? null : recorded(view);
                if (recorded == null) {
                    departed.set(view.id());
                    return understudy.ask(view);
                }
                return understudy.absorb(view, recorded).orElseGet(() -> Answer.of(recorded));
            }

            @Override
            public Optional<Answer> absorb(Observation view, Reply played) {
                return understudy.absorb(view, played);
            }

            @Override
            public boolean heedsWhatWasPlayed() {
                return true;
            }
        };
    }

    @Override
    public void close() {
        builtin.close();
    }

    /** What the record answered to exactly this view, or null. */
    private @Nullable Reply recorded(Observation view) {
        int turn = record.turnOf(view.round(), view.id());
        if (!Explainer.canExplain(record, turn)) {
            return null;
        }
        int start = record.turnStart(turn);
        if (position == null) {
            position = record.at(start);
        }
        record.advance(position, start);
        Dragon dragon = position.board().dragon(view.id());
        if (!Arrays.equals(Blocks.input(view, true), Blocks.input(observer.observe(position.board(), dragon), true))) {
            return null;
        }
        Reply reply = RecordedReply.of(record.events(), start, dragon).reply();
        boolean known = record.events().protocol(record.actionEvent(turn)) != EventSink.UNKNOWN_PROTOCOL;
        return known ? reply : reply.protocol(record.assumedProtocol());
    }
}
