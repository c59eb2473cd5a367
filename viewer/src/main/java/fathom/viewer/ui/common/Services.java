package fathom.viewer.ui.common;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;

/**
 * What every pane may use.
 *
 * @param report shows one line of news, from any thread
 * @param failures shows why something failed, from any thread
 */
public record Services(
        Preferences preferences,
        ObservableValue<Theme> theme,
        Workers workers,
        Consumer<String> report,
        Consumer<Throwable> failures) {
    public void fail(Throwable failure) {
        failures.accept(failure);
    }
}
