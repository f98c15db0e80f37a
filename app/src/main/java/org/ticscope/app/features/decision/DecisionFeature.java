package org.ticscope.app.features.decision;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.kordamp.ikonli.feather.Feather;
import org.ticscope.app.picture.map.Overlay;
import org.ticscope.app.shell.workbench.Command;
import org.ticscope.app.shell.workbench.Dock;
import org.ticscope.app.shell.workbench.Feature;
import org.ticscope.app.shell.workbench.MenuPlace;
import org.ticscope.app.shell.workbench.Shell;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.debug.view.Subject;
import org.ticscope.sim.info.Flags;
import org.ticscope.sim.play.Mobj;

/** The Decision panel, its questions, stepping inside a tic, and the current step on the map. */
public final class DecisionFeature implements Feature {
    static final String PANEL = "decision";
    static final String ASK_ODDS = "ask-odds";

    static String commandName(Question question) {
        return "ask-" + question.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public List<Overlay> overlays() {
        return List.of(new StepOverlay());
    }

    @Override
    public void install(Workbench bench, Shell shell) {
        var model = new DecisionModel(bench);
        new StepCommands(bench, shell, model).install();
        List<Command> questions = new ArrayList<>();
        List<Command> ofAnyMobj = new ArrayList<>();
        for (Question question : Question.values()) {
            (question.isAboutADecision() ? questions : ofAnyMobj)
                    .add(new Command(commandName(question), question.title(), () -> model.ask(question))
                            .help("Answers for the selected "
                                    + (question.isAboutADecision() ? "monster" : "mobj, or else the player")
                                    + ", with a link to the deciding test."));
        }
        questions.add(new Command(ASK_ODDS, DecisionModel.ODDS, model::askOdds)
                .icon(Feather.PERCENT)
                .help("Runs the decision again from all 256 random positions."));
        questions.addAll(ofAnyMobj);
        for (int i = 0; i < questions.size(); i++) {
            shell.addCommand(MenuPlace.LAB_QUESTIONS, questions.get(i).keys("Shortcut+" + (i + 1)));
        }
        shell.addMapMenu(point -> {
            Subject subject = point.subject();
            Mobj mobj = subject == null ? null : subject.mobjIn(bench.world());
            return mobj == null || !(mobj.isMonster() || mobj.has(Flags.SHOOTABLE | Flags.MISSILE))
                    ? List.of()
                    : (mobj.isMonster() ? questions : ofAnyMobj)
                            .stream()
                                    .map(question -> Command.of(question.title(), () -> {
                                        bench.select(subject);
                                        question.run();
                                    }))
                                    .toList();
        });
        shell.addUsualPanel(PANEL, "Decision", Dock.BOTTOM, () -> new DecisionPanel(bench, shell, model));
    }
}
