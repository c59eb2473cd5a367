package fathom.viewer.ui.arena;

import fathom.engine.arena.ArenaPlan;
import fathom.engine.arena.Sprt;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.io.Seeds;
import fathom.engine.map.MapList;
import fathom.engine.map.Maps;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.live.Chooser;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** What to play: the bots, the maps and how many games. */
final class ArenaForm extends VBox {
    private static final String GENERATED = "Fresh generated maps";
    private static final String OURS = "All of Fathom's maps";
    private static final String BOTS = "arena.bots";

    private final Preferences preferences;
    private final List<Chooser> bots = new ArrayList<>();
    private final VBox botRows = new VBox(6);
    private final Chooser maps;
    private final TextField games = Controls.described(new TextField(), "arena-games", "How many games in all");
    private final TextField seed = Controls.described(new TextField(), "arena-seed", "Picks the maps and pearls");
    private final CheckBox sequential = new CheckBox("Stop when a sequential test is clear");

    ArenaForm(Preferences preferences) {
        this.preferences = preferences;
        List<String> last = preferences.list(BOTS);
        (last.size() < 2 ? List.of(Players.BUILTIN + ":fast", "hunter") : last).forEach(this::addBot);
        List<String> known =
                Stream.concat(Stream.of(GENERATED, OURS), Maps.names().stream()).toList();
        maps = new Chooser("arena-maps", "a map, or a folder of maps", known, GENERATED);
        games.setPromptText("100 for every two bots");
        seed.setPromptText("random");
        getStyleClass().add("arena-form");
        getChildren()
                .addAll(
                        Controls.label("Bots", "title"),
                        botRows,
                        Controls.button(
                                "add-bot",
                                MaterialDesignP.PLUS,
                                "Add a bot",
                                "More than two play a round robin; an empty one is left out",
                                () -> addBot("")),
                        Controls.label("Maps", "title"),
                        maps,
                        Controls.label("Games", "title"),
                        games,
                        sequential,
                        Controls.label("Seed", "title"),
                        seed);
    }

    /** What is wrong with the form is an {@link InputException}. */
    ArenaPlan plan() {
        List<String> names = bots.stream()
                .map(Chooser::value)
                .filter(name -> !name.isEmpty())
                .toList();
        List<String> mapNames = switch (maps.value()) {
            case GENERATED, "" -> List.of();
            case OURS -> Maps.names();
            default -> MapList.expand(List.of(maps.value()));
        };
        String typed = games.getText().strip();
        if (!typed.matches("\\d{0,9}")) {
            throw new InputException("'" + typed + "' is not a number of games");
        }
        int usual = sequential.isSelected()
                ? ArenaPlan.USUAL_SPRT_GAMES
                : ArenaPlan.usualGames(names.size(), mapNames.size());
        preferences.putAll(BOTS, names);
        return new ArenaPlan(
                names,
                mapNames,
                Seeds.typed(seed.getText()),
                typed.isEmpty() ? usual : Integer.parseInt(typed),
                sequential.isSelected() ? Sprt.USUAL : null,
                ArenaPlan.Shard.WHOLE,
                null,
                null,
                Runtime.getRuntime().availableProcessors());
    }

    private void addBot(String name) {
        Chooser chooser = new Chooser("arena-bot-" + bots.size(), "a bot", Players.builtinNames(), name);
        bots.add(chooser);
        botRows.getChildren().add(chooser);
    }
}
