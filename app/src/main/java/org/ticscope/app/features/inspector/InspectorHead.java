package org.ticscope.app.features.inspector;

import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.picture.draw.Ink;
import org.ticscope.app.picture.draw.Symbol;
import org.ticscope.app.picture.map.Captions;
import org.ticscope.app.picture.map.MobjKind;
import org.ticscope.app.shell.widget.InkIcon;
import org.ticscope.app.shell.widget.Portrait;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Menus;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.states.StateGroups;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;
import org.ticscope.sim.play.sectors.SectorThinker;

/** Says what is being inspected, under the numbers that an editor would show. */
final class InspectorHead extends HBox {
    private final Workbench bench;
    private final InkIcon icon = new InkIcon(Ink.ACCENT);
    private final Label title = Widgets.named("inspector-title", Widgets.label("", "strong"));
    private final Label detail = Widgets.label("", "muted", "fine");
    private final Portrait portrait = Widgets.named("inspector-portrait", new Portrait(36));
    private final Button twin;
    private final ButtonBase raw;
    private @Nullable Subject twinSubject;

    InspectorHead(Workbench bench) {
        this.bench = bench;
        twin = Widgets.button("inspector-twin", "", () -> bench.select(twinSubject), "fine");
        raw = Menus.button(
                new Command(
                                "inspector-raw",
                                "Raw numbers",
                                () -> bench.changeView(view -> view.withRawNumbers(!view.rawNumbers())))
                        .help("Shows fixed point, angles and flags in hex, as Doom stores them.")
                        .checkedWhen(() -> bench.view().rawNumbers()),
                "0x");
        getStyleClass().addAll("panel-bar", "inspector-head");
        VBox names = Widgets.growing(new VBox(title, detail));
        names.setMinWidth(0);
        getChildren().addAll(portrait, icon, names, twin, raw);
    }

    void refresh(World world, Subject subject) {
        StateGroups groups = bench.scene().groups(world);
        Mobj mobj = subject.mobjIn(world);
        portrait.show(bench.game(), world, mobj);
        Ink ink = mobj == null ? Ink.ACCENT : MobjKind.inkOf(mobj, groups);
        icon.show(ink, mobj != null ? ink.symbol() : subject.kind() == Subject.Kind.LINE ? Symbol.LINE : Symbol.FRAME);
        title.setText(mobj != null && !mobj.isPlayer() ? Captions.brief(world, subject, groups) : subject.title(world));
        detail.setText(detailOf(world, subject, mobj));
        twinSubject = mobj == null || !mobj.isPlayer()
                ? null
                : subject.kind() == Subject.Kind.PLAYER ? Subject.mobj(mobj.id) : Subject.player(mobj.player);
        Widgets.show(twin, twinSubject != null);
        twin.setText(subject.kind() == Subject.Kind.PLAYER ? "Body" : "Weapons, cheats");
        Menus.sync(raw);
    }

    private static String detailOf(World world, Subject subject, @Nullable Mobj mobj) {
        if (mobj != null && subject.kind() == Subject.Kind.MOBJ) {
            return mobj.type.doomName()
                    + (mobj.info.editorNumber() > 0 ? " · type " + mobj.info.editorNumber() : "")
                    + (mobj.thingNumber >= 0 ? " · thing " + mobj.thingNumber : "");
        }
        return switch (subject.kind()) {
            case LINE -> {
                int special = world.level.specialOf(subject.number());
                yield special != 0
                        ? Captions.special(special)
                        : world.level.map.lines[subject.number()].back == null ? "One-sided wall" : "Two-sided line";
            }
            case SECTOR -> "Floor " + world.level.sectors[subject.number()].floorFlat;
            case SECTOR_THINKER ->
                world.level.thinkers.find(subject.number()) instanceof SectorThinker thinker
                        ? thinker.doomName() + " · sector " + thinker.sector
                        : "";
            default -> "player_t";
        };
    }
}
