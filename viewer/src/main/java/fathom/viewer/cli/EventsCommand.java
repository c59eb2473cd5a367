package fathom.viewer.cli;

import fathom.engine.api.Team;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventFields;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.Moments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        description = "List a replay's events, each after its number and round.",
        footer = {"fathom events game.replay --kind death,split", "fathom events game.replay --round 40-45 --dragon 7"})
final class EventsCommand implements Callable<Integer> {
    record Rounds(int first, int last) {}

    static final class RoundsReader implements ITypeConverter<Rounds> {
        @Override
        public Rounds convert(String text) {
            Matcher range =
                    Pattern.compile("(\\d{1,9})(?:(?:-|\\.\\.)(\\d{1,9}))?").matcher(text);
            if (range.matches()) {
                int first = Integer.parseInt(range.group(1));
                int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
                if (first <= last) {
                    return new Rounds(first, last);
                }
            }
            throw new TypeConversionException("'" + text + "' is not a round or a range such as 40-45");
        }
    }

    static final class KindReader implements ITypeConverter<EventKind> {
        @Override
        public EventKind convert(String text) {
            for (EventKind kind : EventKind.values()) {
                if (text.equalsIgnoreCase(EventFields.name(kind)) || text.equalsIgnoreCase(EventFields.word(kind))) {
                    return kind;
                }
            }
            List<String> names =
                    Arrays.stream(EventKind.values()).map(EventFields::name).toList();
            throw new TypeConversionException("'" + text + "' is not one of " + String.join(", ", names));
        }
    }

    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Option(names = "--round", paramLabel = "R[-R]", converter = RoundsReader.class, description = "Only these rounds.")
    private @Nullable Rounds rounds;

    @Option(
            names = "--dragon",
            paramLabel = "ID",
            description = "Only this dragon's events, with its birth and the sonars that hit it.")
    private @Nullable Integer dragon;

    @Option(names = "--team", paramLabel = "A|B", description = "Only the events of this team's dragons.")
    private @Nullable Team team;

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            split = ",",
            converter = KindReader.class,
            description = "Only these kinds: round, turn, countdown, pearl, action, error, log, indicator, draw, step,"
                    + " split, death, sonar.")
    private List<EventKind> kinds = new ArrayList<>();

    @Mixin
    private JsonOption json;

    EventsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        IntStream chosen = replay.ask(() -> span(timeline)).filter(event -> matches(timeline, event));
        if (json.isOn()) {
            terminal.json(Map.of(
                    "events",
                    chosen.mapToObj(event -> EventFields.of(timeline, event)).iterator()));
        } else {
            chosen.forEach(event -> {
                int round = timeline.roundOf(event);
                terminal.line(pad(Integer.toString(event), 7) + pad(round < 0 ? "-" : Integer.toString(round), 5) + "  "
                        + EventText.describe(timeline, event));
            });
        }
        return Main.OK;
    }

    private IntStream span(Timeline timeline) {
        if (dragon != null) {
            Moments.checkDragon(timeline, dragon);
        }
        if (rounds == null) {
            return IntStream.range(0, timeline.end());
        }
        Moments.checkRound(timeline, rounds.first());
        return IntStream.range(timeline.roundStart(rounds.first()), timeline.roundEnd(rounds.last()));
    }

    private boolean matches(Timeline timeline, int event) {
        Events events = timeline.events();
        EventKind kind = events.kind(event);
        if (!kinds.isEmpty() && !kinds.contains(kind)) {
            return false;
        }
        if (team != null
                && !(kind.hasDragon() && timeline.life(events.dragon(event)).team() == team)) {
            return false;
        }
        return dragon == null
                || (kind.hasDragon() && events.dragon(event) == dragon)
                || event == timeline.life(dragon).birth()
                || (kind == EventKind.SONAR_PING && events.ping(event).hit() == dragon);
    }

    private static String pad(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }
}
