package fathom.bot;

import fathom.bot.prior.NeutralPrior;
import fathom.bot.prior.Prior;
import fathom.bot.search.Term;
import fathom.bot.sonar.Cipher;
import fathom.bot.sonar.Fact;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.engine.api.Bot;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Recording;
import fathom.engine.api.trace.Value;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.testing.Boards;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;

/**
 * One dragon of the built-in bot, shown drawn positions. Unless set, it is round 130 on a 30x30 board and the team has 10
 * units, so that no opening or end-game rule is in force.
 */
public final class Scene {
    private final char letter;
    private final List<Long> inbox = new ArrayList<>();
    private Settings settings = Settings.of(new BuiltinProvider());
    private Prior prior = new NeutralPrior();
    private Bot bot;
    private int width = 30;
    private int height = 30;
    private int round = 130;
    private int units = 10;

    private Scene(char letter) {
        this.letter = letter;
    }

    /** The dragon drawn with this letter: A is our queen, B theirs, and C, E, G... are teammates. */
    public static Scene of(char letter) {
        return new Scene(letter);
    }

    public Scene size(int columns, int rows) {
        width = columns;
        height = rows;
        return this;
    }

    public Scene round(int number) {
        round = number;
        return this;
    }

    public Scene units(int count) {
        units = count;
        return this;
    }

    public Scene with(Param param, double value) {
        settings = settings.with(param.key(), value);
        return this;
    }

    public Scene prior(Prior other) {
        prior = other;
        return this;
    }

    public int tile(int x, int y) {
        return new Torus(width, height).tile(x, y);
    }

    /** Puts a teammate's fact in the next turn's inbox. */
    public Scene hear(long payload) {
        return receive(new Cipher(Team.A).seal(payload, round));
    }

    /** News of a dragon, from this round. */
    public Scene hear(Fact kind, int id, int x, int y, int length) {
        return hear(kind.pack(new Contact().set(id, tile(x, y), length, true, round, 0)));
    }

    public Scene receive(long value) {
        inbox.add(value);
        return this;
    }

    /** Plays one turn on a drawing. The same dragon may then be shown another, a round later. */
    public Turn see(String drawing) {
        return see(Boards.parse(drawing));
    }

    public Turn see(Boards position) {
        return turn(position.size(width, height).round(round).observation(letter));
    }

    /** Plays turns on the real engine until this dragon dies. It must be the only one drawn; its children do not move. */
    public List<Turn> play(Boards position, int most) {
        Game game = position.size(width, height).round(round).game();
        List<Turn> turns = new ArrayList<>();
        Board board = game.board();
        int id = Boards.id(letter);
        while (turns.size() < most && board.isAlive(id)) {
            game = Game.resume(board, id - 1, new fathom.engine.rules.DebugOutput(DebugSwitches.NONE), EventSink.NONE);
            game.nextTurn();
            turns.add(turn(game.observe()));
            game.play(turns.get(turns.size() - 1).reply());
            board.startRound();
        }
        return turns;
    }

    private Turn turn(Observation drawn) {
        bot = bot == null ? new BuiltinBot(settings, prior) : bot;
        Recording trace = new Recording();
        bot.observe(amend(drawn), trace);
        Reply reply = bot.decide(trace);
        bot.commit(reply);
        inbox.clear();
        round++;
        return new Turn(reply, trace, drawn.torus());
    }

    private Observation amend(Observation drawn) {
        return (Observation) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Observation.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "unitCount" -> units;
                    case "hasEchoes" -> round > 0;
                    case "messageCount" -> inbox.size();
                    case "message" -> inbox.get((Integer) arguments[0]);
                    default -> method.invoke(drawn, arguments);
                });
    }

    /** A reply and its trace, with short ways to ask about both. */
    public record Turn(Reply reply, Recording trace, Torus torus) {
        public String action() {
            return reply.action().toString();
        }

        public String reason() {
            return word("reason");
        }

        public String decidingStage() {
            return trace.decidingStage().orElseThrow().name();
        }

        /** Empty if the trace has no such word. */
        public String word(String name) {
            return trace.all(Value.Word.class).stream()
                    .filter(value -> value.name().equals(name))
                    .map(Value.Word::word)
                    .findFirst()
                    .orElse("");
        }

        /** NaN if the trace has no such number. */
        public double number(String name) {
            return trace.all(Value.Numeric.class).stream()
                    .filter(value -> value.name().equals(name))
                    .mapToDouble(Value.Numeric::number)
                    .findFirst()
                    .orElse(Double.NaN);
        }

        public Choice choice(String name) {
            return trace.all(Choice.class).stream()
                    .filter(choice -> choice.name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        public Candidate step(Direction side) {
            return choice("step").candidates().get(side.ordinal());
        }

        public Candidate landing(String action) {
            return choice("landing").candidates().stream()
                    .filter(landing -> landing.action().toString().equals(action))
                    .findFirst()
                    .orElseThrow();
        }

        public int tier(String action) {
            return landing(action).grade().orElseThrow();
        }

        public double term(Direction side, Term term) {
            return step(side).terms().stream()
                    .filter(part -> part.name().equals(term.label()))
                    .mapToDouble(Value.Numeric::number)
                    .sum();
        }

        /** A term of an action in the melee, or 0 if it has none of that name. */
        public double melee(String action, String term) {
            return choice("melee").candidates().stream()
                    .filter(option -> option.action().toString().equals(action))
                    .findFirst()
                    .orElseThrow()
                    .terms()
                    .stream()
                    .filter(part -> part.name().equals(term))
                    .mapToDouble(Value.Numeric::number)
                    .sum();
        }

        /** Each mark of a name, as its label and its last tile. */
        public List<String> marks(String name) {
            return trace.all(Mark.class).stream()
                    .filter(mark -> mark.name().equals(name))
                    .map(mark -> mark.label() + " "
                            + torus.name(mark.tiles().get(mark.tiles().size() - 1)))
                    .toList();
        }

        public float layer(String name, int x, int y) {
            return trace.all(Layer.class).stream()
                    .filter(layer -> layer.name().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .at(torus.tile(x, y));
        }

        public double pearl(int x, int y) {
            return trace.all(Belief.Pearl.class).stream()
                    .filter(pearl -> pearl.tile() == torus.tile(x, y))
                    .mapToDouble(Belief.Pearl::probability)
                    .sum();
        }

        public boolean believes(Belief belief) {
            return trace.all(Belief.class).contains(belief);
        }

        /** Whether the meaning of some ray begins like this. */
        public boolean says(String start) {
            return trace.all(Message.Sent.class).stream()
                    .anyMatch(ray -> ray.meaning().startsWith(start));
        }
    }
}
