package org.ticscope.app.features.lists;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dropdown;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.history.Frame;
import org.ticscope.sim.extension.ailist.AiLists;
import org.ticscope.sim.extension.ailist.Chr;
import org.ticscope.sim.extension.ailist.Message;
import org.ticscope.sim.extension.ailist.Place;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Beside the editor: whose list is shown, what that character remembers, and what the lists have said. */
final class CharacterPane {
    private static final int MESSAGES_SHOWN = 30;
    private static final int MOST_IN_MENU = 40;

    final Node node;
    private final Workbench bench;
    private final MenuButton who;
    private final MenuButton list;
    private final GridPane registers = Widgets.styled(new GridPane(), "registers");
    private final Map<String, Label> values = new HashMap<>();
    private final Label hint = Widgets.paragraph("", "muted");
    private final Label messages = Widgets.named("lists-messages", Widgets.paragraph("", "fine"));

    CharacterPane(Workbench bench, ListActions actions) {
        this.bench = bench;
        who = Widgets.named(
                "lists-who",
                Dropdown.of(
                        "",
                        () -> AiLists.in(bench.world()).characters().stream()
                                .filter(chr -> chr.saved() != null)
                                .limit(MOST_IN_MENU)
                                .map(chr ->
                                        Command.of(ListWords.who(bench.world(), chr), () -> actions.watch(chr.runner)))
                                .toList()));
        list = Widgets.named("lists-give", Dropdown.of("", () -> {
            Mobj mobj = subject();
            return mobj == null ? List.of() : actions.listChoices(mobj);
        }));
        who.setMinWidth(0);
        var scroll = new ScrollPane(Widgets.styled(new VBox(hint, registers, messages), "padded"));
        scroll.setFitToWidth(true);
        var bar = Widgets.bar(
                who, list, Widgets.spacer(), Widgets.named("lists-stage", Dropdown.of("Stage", actions::stageMenu)));
        node = Widgets.styled(new BorderPane(scroll, bar, null, null, null), "character-pane");
    }

    /** The mobj that would be given a list. */
    private @Nullable Mobj subject() {
        Chr chr = Stepping.watched(bench.frame(), bench.view());
        return chr == null ? bench.selectedMobj() : bench.world().level.mobj(chr.mobj());
    }

    void refresh(Frame frame, @Nullable Chr chr) {
        World world = frame.world();
        Mobj mobj = subject();
        Place saved = chr == null ? null : chr.saved();
        who.setText(chr != null ? ListWords.who(world, chr) : mobj != null ? ListWords.who(world, mobj.id) : "Nobody");
        list.setText(saved == null ? "Give a list" : ListWords.list(saved.list()));
        list.setDisable(mobj == null);
        hint.setText(
                mobj == null
                        ? "Select a monster or an object on the map, then give it a list."
                        : "It follows Doom's own rules until it is given a list.");
        Widgets.show(hint, saved == null);
        Widgets.show(registers, saved != null);
        if (chr != null) {
            chr.registers(world).forEach((name, value) -> valueLabel(name).setText(value));
        }
        List<Message> said = new ArrayList<>(AiLists.in(world).messages());
        Collections.reverse(said);
        messages.setText(said.stream()
                .limit(MESSAGES_SHOWN)
                .map(message -> "Tic " + message.tic() + ", " + ListWords.who(world, message.runner()) + ": "
                        + (message.shown() ? "“" + message.text() + "”" : message.text()))
                .collect(Collectors.joining("\n")));
    }

    private Label valueLabel(String name) {
        int index = values.size();
        return values.computeIfAbsent(name, unused -> {
            Label value = Widgets.label("", "fine", "register-value");
            registers.add(Widgets.rigid(Widgets.label(name, "fine", "muted")), index % 2 * 2, index / 2);
            registers.add(value, index % 2 * 2 + 1, index / 2);
            return value;
        });
    }
}
