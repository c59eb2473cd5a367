package fathom.viewer.ui.inspector;

import fathom.engine.api.Team;
import fathom.engine.host.Players;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.mind.MindModel;
import java.io.File;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Which bot explains the focused dragon's team, and how far its answer can be trusted. */
final class ExplainerBar extends HBox {
    private static final PseudoClass VERIFIED = PseudoClass.getPseudoClass("verified");
    private static final PseudoClass PENDING = PseudoClass.getPseudoClass("pending");

    private final MindModel mind;
    private final Button bot;
    private final javafx.scene.control.Label label = Controls.label("", "chip");

    ExplainerBar(MindModel mind) {
        this.mind = mind;
        bot = Controls.button(
                "explain-with", MaterialDesignM.MENU_DOWN, "Explain this team with another bot, or none", this::choose);
        bot.setMnemonicParsing(false);
        bot.setMinWidth(0);
        bot.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        label.setMinWidth(USE_PREF_SIZE);
        Controls.described(
                label,
                "label",
                "verified: " + Label.VERIFIED.meaning() + "\nchecking: " + Label.CHECKING.meaning() + "\nrecorded: "
                        + Label.RECORDED.meaning() + "\nadvice: " + Label.ADVICE.meaning());
        getStyleClass().add("filters");
        getChildren().addAll(bot, Controls.spring(), label);
    }

    /** @param insight null while it is pending */
    void show(@Nullable Insight insight, boolean pending) {
        String name = mind.bot(mind.team());
        bot.setText("Explain " + mind.team() + " with " + (name.isEmpty() ? "none" : SafeText.escape(name)));
        Explanation explanation = insight == null ? null : insight.explanation();
        label.setText(
                pending
                        ? "pending"
                        : explanation == null ? "" : explanation.label().word());
        label.setVisible(!label.getText().isEmpty());
        label.pseudoClassStateChanged(
                VERIFIED,
                explanation != null
                        && (explanation.label() == Label.VERIFIED || explanation.label() == Label.RECORDED));
        label.pseudoClassStateChanged(PENDING, pending);
    }

    private void choose() {
        Team team = mind.team();
        ContextMenu menu = new ContextMenu();
        Players.builtinNames()
                .forEach(name -> menu.getItems().add(Controls.item(name, () -> mind.explainWith(team, name))));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Controls.item(
                                "A jar, script, executable or trace file…",
                                () -> use(
                                        team,
                                        () -> new FileChooser()
                                                .showOpenDialog(getScene().getWindow()))),
                        Controls.item(
                                "A bot's folder…",
                                () -> use(
                                        team,
                                        () -> new DirectoryChooser()
                                                .showDialog(getScene().getWindow()))),
                        new SeparatorMenuItem(),
                        Controls.item("None", () -> mind.explainWith(team, "")));
        menu.show(bot, Side.BOTTOM, 0, 0);
    }

    private void use(Team team, Supplier<@Nullable File> chooser) {
        File file = chooser.get();
        if (file != null) {
            mind.explainWith(team, file.getPath());
        }
    }
}
