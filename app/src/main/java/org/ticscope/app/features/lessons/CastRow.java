package org.ticscope.app.features.lessons;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import org.ticscope.app.shell.widget.Portrait;
import org.ticscope.app.shell.widget.Widgets;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.lessons.run.Prose;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.info.MobjInfo;
import org.ticscope.sim.info.MobjType;
import org.ticscope.sim.info.StateId;
import org.ticscope.sim.play.Mobj;
import org.ticscope.sim.play.World;

/** Portraits of the kinds of monster that a page speaks of, by name or through a link to one of them. */
final class CastRow {
    private static final int MOST = 6;
    private static final int SIZE = 44;

    private CastRow() {}

    static Node of(Prose prose, Workbench bench) {
        var row = Widgets.named("lesson-cast", new FlowPane(14, 4));
        for (MobjType kind : kindsIn(prose, bench.world())) {
            var portrait = new Portrait(SIZE);
            portrait.show(bench.game(), bench.world().tables, kind);
            row.getChildren()
                    .add(Widgets.row(4, portrait, Widgets.label(caption(kind, prose, bench.world()), "muted")));
        }
        Widgets.show(row, !row.getChildren().isEmpty());
        return row;
    }

    static List<MobjType> kindsIn(Prose prose, World world) {
        Set<MobjType> linked = EnumSet.noneOf(MobjType.class);
        for (Object target : prose.targets().values()) {
            Mobj mobj = target instanceof Subject subject ? subject.mobjIn(world) : null;
            if (mobj != null && mobj.isMonster()) {
                linked.add(mobj.type);
            }
        }
        return MobjType.ALL.stream()
                .filter(kind ->
                        linked.contains(kind) || (isMonster(world.tables.info(kind)) && names(prose.markdown(), kind)))
                .limit(MOST)
                .toList();
    }

    /** Joins the name that the page uses to the kind, as in "Guard: zombieman". */
    private static String caption(MobjType kind, Prose prose, World world) {
        List<String> titles = prose.targets().values().stream()
                .map(target -> target instanceof Subject subject ? subject.mobjIn(world) : null)
                .filter(mobj -> mobj != null && mobj.type == kind)
                .map(mobj -> Subject.mobj(mobj.id).title(world))
                .distinct()
                .toList();
        return titles.size() == 1 && !names(titles.get(0), kind)
                ? titles.get(0) + ": " + kind.title().toLowerCase(Locale.ROOT)
                : kind.title();
    }

    private static boolean isMonster(MobjInfo info) {
        return info.type() != MobjType.PLAYER
                && info.seeState() != StateId.NULL
                && (info.flags() & Flags.SHOOTABLE) != 0;
    }

    private static boolean names(String text, MobjType kind) {
        String name = kind.title().replace("man", "m[ae]n").replace(" of Hell", "s?( of Hell)?");
        return Pattern.compile("\\b" + name + "(e?s)?\\b", Pattern.CASE_INSENSITIVE)
                .matcher(text)
                .find();
    }
}
