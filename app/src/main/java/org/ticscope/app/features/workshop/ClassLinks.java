package org.ticscope.app.features.workshop;

import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Panel;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.extension.flags.RavenFlag;
import org.ticscope.sim.extension.flags.RavenFlags;
import org.ticscope.sim.play.Mobj;

/** The inspector's way from an instance to its class, and to the other games' flags. */
final class ClassLinks extends FlowPane implements Panel {
    private final Hyperlink type = link("inspect-type");
    private final Hyperlink flags = link("inspect-flags");

    ClassLinks(Workbench bench) {
        super(10, 0);
        getChildren().addAll(type, flags);
        type.setOnAction(event -> bench.showTall("type"));
        flags.setOnAction(event -> bench.showTall("flags"));
    }

    private static Hyperlink link(String name) {
        var link = Widgets.named(name, Widgets.styled(new Hyperlink(), "fine"));
        link.setMnemonicParsing(false);
        return link;
    }

    @Override
    public void refresh(Frame frame, View view) {
        Mobj mobj = view.selectedMobj(frame.world());
        if (mobj != null) {
            String on = RavenFlag.ALL.stream()
                    .filter(flag -> RavenFlags.isOn(frame.world(), mobj, flag))
                    .map(RavenFlag::sourceName)
                    .collect(Collectors.joining(", "));
            type.setText("Edit every " + mobj.type.title());
            flags.setText(on.isEmpty() ? "Heretic and Hexen flags" : on);
        }
    }
}
