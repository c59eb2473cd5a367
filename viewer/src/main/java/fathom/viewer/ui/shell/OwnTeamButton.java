package fathom.viewer.ui.shell;

import fathom.engine.api.Team;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.mind.Ownership;
import javafx.scene.control.Button;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Says which team of a download is the user's, and changes that. */
final class OwnTeamButton extends Button {
    OwnTeamButton(Ownership ownership) {
        super("", new FontIcon(MaterialDesignS.SWAP_HORIZONTAL));
        Controls.flat(this, "own-team", "Your team, which your own bot explains. Click to change it.");
        setOnAction(event -> ownership.choose(ownership.team() == Team.A ? Team.B : Team.A));
        Runnable show = () -> setText(ownership.team() == null ? "Your team?" : "You are " + ownership.team());
        ownership.changed().listen(show);
        show.run();
    }
}
