package fathom.viewer.ui.shell;

import fathom.viewer.ui.common.Controls;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The strip of tabs, and under it the chosen page. */
final class Pages extends BorderPane {
    private final TabPane tabs = new TabPane();
    private final Node whenEmpty;

    /** The other nodes share the strip, on either side of the tabs. */
    Pages(Node before, Node after, Node whenEmpty) {
        this.whenEmpty = whenEmpty;
        tabs.setId("tabs");
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.setTabMaxWidth(220);
        tabs.setFocusTraversable(false);
        tabs.setPrefWidth(0);
        HBox.setHgrow(tabs, Priority.ALWAYS);
        setTop(Controls.row("top-bar", before, tabs, after));
        tabs.getSelectionModel().selectedItemProperty().addListener((property, last, now) -> showChosen());
        showChosen();
    }

    List<Page> all() {
        return tabs.getTabs().stream().map(Pages::pageOf).toList();
    }

    Optional<Page> chosen() {
        return Optional.ofNullable(tabs.getSelectionModel().getSelectedItem()).map(Pages::pageOf);
    }

    void add(Page page) {
        Tab tab = new Tab(page.title());
        tab.setUserData(page);
        tab.setOnCloseRequest(event -> {
            event.consume();
            close(page, () -> {});
        });
        tabs.getTabs().add(tab);
        tabs.getSelectionModel().select(tab);
    }

    void choose(Page page) {
        tabs.getSelectionModel().select(all().indexOf(page));
    }

    void chooseNext(int way) {
        if (!tabs.getTabs().isEmpty()) {
            tabs.getSelectionModel()
                    .select(Math.floorMod(
                            tabs.getSelectionModel().getSelectedIndex() + way,
                            tabs.getTabs().size()));
        }
    }

    void close(Page page, Runnable then) {
        page.confirmClose(() -> {
            tabs.getTabs().removeIf(tab -> pageOf(tab).equals(page));
            page.close();
            showChosen();
            then.run();
        });
    }

    /** Asks about each page in turn, and runs {@code then} only if all may go. None is closed meanwhile. */
    static void confirmAll(List<Page> pages, Runnable then) {
        if (pages.isEmpty()) {
            then.run();
        } else {
            pages.get(0).confirmClose(() -> confirmAll(pages.subList(1, pages.size()), then));
        }
    }

    private void showChosen() {
        setCenter(chosen().map(Page::view).orElse(whenEmpty));
    }

    private static Page pageOf(Tab tab) {
        return (Page) tab.getUserData();
    }
}
