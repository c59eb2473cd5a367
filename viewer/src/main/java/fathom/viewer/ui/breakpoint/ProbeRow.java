package fathom.viewer.ui.breakpoint;

import fathom.viewer.analysis.SafeText;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Sheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** A breakpoint or a watch in its list: its text, how its scan stands, and the buttons that change it. */
final class ProbeRow extends VBox {
    private final Probe probe;
    private final Label figure = Controls.label("", "probe-figure");
    private final ProgressBar bar = new ProgressBar();
    private final Button halt;
    private final Button resume;
    private final HBox scanning;
    private final Label remark = Controls.label("", "note", "wrapped");

    /** @param lead what stands before its text */
    ProbeRow(Probe probe, Probes probes, ExpressionField editor, Node... lead) {
        this.probe = probe;
        getStyleClass().add("probe");
        Label text = Controls.label(SafeText.escape(probe.text()), "expression", "wrapped");
        text.setMinHeight(USE_PREF_SIZE);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        figure.setMinWidth(USE_PREF_SIZE);
        remark.setMinHeight(USE_PREF_SIZE);
        bar.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(bar, Priority.ALWAYS);
        halt = Controls.button(
                "probe-halt", MaterialDesignS.STOP, "Cancel this scan, and keep what it has found", probe::halt);
        resume = Controls.button("probe-resume", MaterialDesignP.PLAY, "Carry on with this scan", probe::resume);
        Button edit = Controls.button(
                "probe-edit",
                MaterialDesignP.PENCIL_OUTLINE,
                "Edit it",
                () -> editor.edit(probe.text(), "", () -> probes.remove(probe)));
        Button delete = Controls.button(
                "probe-delete", MaterialDesignD.DELETE_OUTLINE, "Delete it", () -> probes.remove(probe));
        List.of(halt, resume, edit, delete)
                .forEach(button -> button.getStyleClass().add("quiet"));
        HBox heading = Controls.row("probe-line", lead);
        heading.getChildren().addAll(text, figure, edit, delete);
        scanning = Controls.row("probe-line", bar, halt, resume);
        getChildren().addAll(heading, scanning, remark);
    }

    /** The rows of some probes, keeping those that there are already so that a button can be pressed as they change. */
    static List<ProbeRow> keep(VBox list, Probes probes, Function<Probe, ProbeRow> maker) {
        Map<Probe, ProbeRow> old = new HashMap<>();
        list.getChildren().forEach(row -> old.put(((ProbeRow) row).probe, (ProbeRow) row));
        List<ProbeRow> rows = probes.all().stream()
                .map(probe -> old.computeIfAbsent(probe, maker))
                .toList();
        if (!list.getChildren().equals(rows)) {
            list.getChildren().setAll(rows);
        }
        return rows;
    }

    Probe probe() {
        return probe;
    }

    void show(String shownFigure) {
        figure.setText(SafeText.escape(shownFigure));
        bar.setProgress(probe.progress());
        // A live game's few new turns are read at once, and would only make the bar flicker.
        Controls.show(scanning, probe.isHalted() || (probe.isWorking() && probe.progress() < 0.95));
        Controls.show(halt, !probe.isHalted());
        Controls.show(resume, probe.isHalted());
        String failure = probe.failure();
        remark.setText(SafeText.escape(failure != null ? failure : String.join("; ", probe.notes())));
        Sheet.tone(remark, failure != null ? Entry.Tone.ALARM : Entry.Tone.MUTED);
        Controls.show(remark, !remark.getText().isEmpty());
    }
}
