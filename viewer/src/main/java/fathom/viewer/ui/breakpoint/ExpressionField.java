package fathom.viewer.ui.breakpoint;

import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.condition.Completion;
import fathom.viewer.analysis.condition.Expression;
import fathom.viewer.analysis.condition.Mistake;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Workers;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Where an expression is typed. It completes names, and points at a mistake before anything runs. */
final class ExpressionField extends VBox {
    private static final int MOST_SHOWN = 7;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final TextField field;
    private final VBox options = new VBox();
    private final Label pointer = Controls.label("", "pointer");
    private final Label complaint = Controls.label("", "complaint");
    private final Function<String, Expression> compiler;
    private final Supplier<Collection<String>> traced;
    private final Consumer<String> onEntered;
    private final Latest check;
    private List<Completion> completions = List.of();
    private int chosen;
    private Runnable onReplaced = () -> {};

    /** @param id of its field, and the start of its other controls' */
    ExpressionField(
            String id,
            String prompt,
            Workers workers,
            Function<String, Expression> compiler,
            Supplier<Collection<String>> traced,
            Consumer<String> onEntered) {
        this.compiler = compiler;
        this.traced = traced;
        this.onEntered = onEntered;
        check = new Latest(workers);
        field = Controls.described(new TextField(), id, prompt + ". Tab completes a name, and Enter adds it.");
        field.setPromptText(prompt);
        field.setPrefColumnCount(0);
        field.getStyleClass().add("expression");
        field.textProperty().addListener((property, before, now) -> examine(false));
        field.selectionProperty().addListener((property, before, now) -> complete());
        field.focusedProperty().addListener((property, before, now) -> complete());
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        HBox.setHgrow(field, Priority.ALWAYS);
        complaint.setId(id + "-mistake");
        complaint.setMinHeight(USE_PREF_SIZE);
        options.setId(id + "-completions");
        options.getStyleClass().add("completions");
        getChildren()
                .addAll(
                        Controls.row(
                                "filters",
                                field,
                                Controls.button(
                                        id + "-add", MaterialDesignP.PLUS, "Add it (Enter)", () -> examine(true))),
                        options,
                        pointer,
                        complaint);
        point(Optional.empty());
        offer(List.of());
    }

    boolean isWorking() {
        return check.isRunning();
    }

    /**
     * @param blank the part of the text to select, or empty
     * @param replaced is run if the text, however it is changed, is then entered
     */
    void edit(String text, String blank, Runnable replaced) {
        field.setText(text);
        onReplaced = replaced;
        field.requestFocus();
        int at = blank.isEmpty() ? text.length() : text.indexOf(blank);
        field.selectRange(at, at + blank.length());
    }

    private void press(KeyEvent event) {
        KeyCode key = event.getCode();
        if (!completions.isEmpty() && (key == KeyCode.TAB || key == KeyCode.ENTER)) {
            accept(completions.get(chosen));
        } else if (!completions.isEmpty() && (key == KeyCode.DOWN || key == KeyCode.UP)) {
            chosen = Math.floorMod(chosen + (key == KeyCode.DOWN ? 1 : -1), completions.size());
            showCompletions();
        } else if (key == KeyCode.ENTER) {
            examine(true);
        } else if (key == KeyCode.ESCAPE && completions.isEmpty()) {
            leave();
        } else if (key == KeyCode.ESCAPE) {
            offer(List.of());
        } else {
            return;
        }
        event.consume();
    }

    private void accept(Completion completion) {
        field.replaceText(completion.from(), completion.to(), completion.name());
    }

    private void complete() {
        int caret = Math.min(field.getSelection().getEnd(), field.getLength());
        boolean typing = field.isFocused() && field.getSelection().getLength() == 0;
        offer(typing ? Completion.at(field.getText(), caret, traced.get()) : List.of());
    }

    private void offer(List<Completion> offered) {
        completions = offered;
        chosen = 0;
        showCompletions();
    }

    private void showCompletions() {
        int first = Math.max(0, chosen + 1 - MOST_SHOWN);
        options.getChildren().clear();
        for (int i = first; i < Math.min(completions.size(), first + MOST_SHOWN); i++) {
            Completion completion = completions.get(i);
            Label name = Controls.label(SafeText.escape(completion.name()), "expression");
            name.setMinWidth(USE_PREF_SIZE);
            HBox row = Controls.row("option", name, Controls.label(completion.meaning(), "muted"));
            row.pseudoClassStateChanged(SELECTED, i == chosen);
            row.setOnMousePressed(event -> {
                accept(completion);
                event.consume();
            });
            options.getChildren().add(row);
        }
        Controls.show(options, !completions.isEmpty());
        // A name that is half typed is no mistake yet.
        for (Label label : List.of(pointer, complaint)) {
            Controls.show(label, completions.isEmpty() && !label.getText().isEmpty());
        }
    }

    private void examine(boolean entered) {
        String text = field.getText();
        if (text.isBlank()) {
            check.cancel();
            onReplaced = () -> {};
            point(Optional.empty());
            return;
        }
        check.run(() -> mistake(text), mistake -> {
            point(mistake);
            if (entered && mistake.isEmpty()) {
                onReplaced.run();
                leave();
                onEntered.accept(text.strip());
            }
        });
    }

    private Optional<Mistake> mistake(String text) {
        try {
            Objects.requireNonNull(compiler.apply(text));
            return Optional.empty();
        } catch (Expression.Invalid e) {
            return Optional.of(e.mistake());
        }
    }

    private void point(Optional<Mistake> mistake) {
        pointer.setText(mistake.map(found -> String.join("\n", found.pointer())).orElse(""));
        complaint.setText(mistake.map(found -> SafeText.escape(found.message())).orElse(""));
        showCompletions();
    }

    // The keys go back to the board.
    private void leave() {
        field.clear();
        requestFocus();
    }
}
