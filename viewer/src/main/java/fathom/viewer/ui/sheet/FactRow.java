package fathom.viewer.ui.sheet;

import fathom.viewer.analysis.SafeText;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Link;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Shows a {@link Fact}. */
final class FactRow extends HBox {
    private static final PseudoClass LINK = PseudoClass.getPseudoClass("link");

    private final Label name = Controls.label("", "fact-name", "muted");
    private final TextFlow value = new TextFlow();
    private final Consumer<Link> follow;
    private Fact shown = new Fact("", List.of());

    FactRow(Consumer<Link> follow) {
        this.follow = follow;
        getStyleClass().add("fact");
        value.setMinWidth(0);
        value.setPrefWidth(0);
        setHgrow(value, Priority.ALWAYS);
        getChildren().addAll(name, value);
    }

    void show(Fact fact) {
        if (fact.equals(shown)) {
            return;
        }
        shown = fact;
        name.setText(SafeText.escape(fact.name()));
        while (value.getChildren().size() < fact.spans().size()) {
            Text text = new Text();
            text.getStyleClass().add("span");
            value.getChildren().add(text);
        }
        for (int i = 0; i < value.getChildren().size(); i++) {
            Text text = (Text) value.getChildren().get(i);
            Link link = i < fact.spans().size() ? fact.spans().get(i).link() : null;
            text.setText(
                    i < fact.spans().size()
                            ? SafeText.escape(fact.spans().get(i).text())
                            : "");
            text.pseudoClassStateChanged(LINK, link != null);
            text.setOnMouseClicked(link == null ? null : event -> follow.accept(link));
        }
    }
}
