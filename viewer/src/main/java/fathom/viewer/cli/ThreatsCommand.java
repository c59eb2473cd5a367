package fathom.viewer.cli;

import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.threat.Checks;
import fathom.viewer.analysis.threat.Danger;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Moves;
import fathom.viewer.analysis.threat.Strike;
import fathom.viewer.analysis.threat.Strikes;
import fathom.viewer.analysis.threat.Surprise;
import fathom.viewer.analysis.threat.ThreatText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = {
            "Print which dragons can hit which enemy heads, just before a dragon's turn.",
            "Each strike comes with actions that kill when played, while all other dragons stand still."
        },
        footer = {
            "fathom threats game.replay --round 120 --dragon 0",
            "fathom threats game.replay --round 120 --dragon 0 --landings --json"
        })
final class ThreatsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private TurnOptions turnOptions;

    @Option(names = "--landings", description = "Also list each tile that the dragon could land on, with its danger.")
    private boolean listLandings;

    @Option(names = "--friends", description = "Also list the dragons that could run into a friend's head.")
    private boolean friends;

    @Mixin
    private JsonOption json;

    ThreatsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        int turn = replay.ask(() -> {
            Checks.analysable(timeline);
            return turnOptions.in(timeline);
        });
        Board board = timeline.at(timeline.turnStart(turn)).board();
        int dragon = timeline.turnDragon(turn);
        Strikes strikes = friends ? Strikes.withFriends(board) : Strikes.of(board);
        Danger danger = Danger.of(board, dragon);
        Optional<Landing> played = Optional.of(timeline.actionEvent(turn))
                .filter(event -> event != Timeline.NONE)
                .map(event -> Landing.of(board, dragon, timeline.events().action(event)));
        Optional<String> surprise = Surprise.of(timeline, dragon)
                .filter(found -> found.turn() == turn)
                .map(Surprise::sentence);
        Moves moves = listLandings ? Moves.of(board, dragon) : new Moves(List.of(), true);
        List<Landing> landings = moves.options().stream()
                .map(option -> Landing.of(board, dragon, option.action()))
                .toList();
        if (json.isOn()) {
            ThreatsJson fields = new ThreatsJson(timeline.map().torus());
            Map<String, Object> all = fields.board(board.round(), strikes, danger);
            all.put("played", played.map(fields::landing).orElse(null));
            all.put("surprise", surprise.orElse(null));
            if (listLandings) {
                all.put("landings", landings.stream().map(fields::landing).toList());
                all.put("landingsComplete", moves.complete());
            }
            terminal.json(all);
            return Main.OK;
        }
        terminal.line("Round " + board.round() + ", before the turn of " + EventText.name(timeline, dragon));
        print(timeline, board, strikes);
        Torus torus = timeline.map().torus();
        terminal.line("");
        terminal.line("Now at " + torus.name(danger.head()) + ": " + ThreatText.describe(danger));
        played.ifPresent(landing -> terminal.line("Played " + line(torus, landing)));
        surprise.ifPresent(terminal::line);
        if (listLandings) {
            print(torus, landings, moves.complete());
        }
        return Main.OK;
    }

    private void print(Timeline timeline, Board board, Strikes strikes) {
        terminal.line("");
        if (strikes.isClear()) {
            terminal.line("No dragon can hit " + (friends ? "another's" : "an enemy's") + " head.");
        }
        int victim = Board.NOBODY;
        for (Strike strike : strikes.found()) {
            if (strike.victim() != victim) {
                victim = strike.victim();
                terminal.line(EventText.name(timeline, victim) + " at "
                        + board.map().torus().name(board.dragon(victim).head()) + " can be hit by");
            }
            terminal.line("  " + EventText.name(timeline, strike.attacker()) + ": " + ThreatText.witness(strike));
        }
        if (!strikes.undecided().isEmpty()) {
            terminal.line("The search could not decide");
        }
        for (Strikes.Pair pair : strikes.undecided()) {
            terminal.line("  whether " + EventText.name(timeline, pair.attacker()) + " can hit "
                    + EventText.name(timeline, pair.victim()));
        }
    }

    private void print(Torus torus, List<Landing> landings, boolean complete) {
        terminal.line("");
        if (landings.isEmpty()) {
            terminal.line("It has no landing that it would survive.");
        } else {
            terminal.line(complete ? "Its landings:" : "Its nearest landings (there may be more):");
        }
        landings.forEach(landing -> terminal.line("  " + line(torus, landing)));
    }

    private static String line(Torus torus, Landing landing) {
        String to = landing.death() == null ? ", to " + torus.name(landing.tile()) + ": " : ", which is ";
        return landing.action() + to + ThreatText.describe(landing);
    }
}
