package org.ticscope.sim.extension.mind.file;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ticscope.sim.debug.explain.Step;
import org.ticscope.sim.debug.explain.ask.Answerer;
import org.ticscope.sim.debug.explain.ask.Cause;
import org.ticscope.sim.debug.explain.ask.Inquiry;
import org.ticscope.sim.debug.explain.ask.Question;
import org.ticscope.sim.extension.body.Activity;
import org.ticscope.sim.extension.mind.MindTopic;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.file.nodes.MindNode;
import org.ticscope.sim.extension.mind.file.nodes.MindState;
import org.ticscope.sim.probe.Fact;

/** Answers the debugger's questions from a mind file's own structure. What that cannot settle is left to its calls. */
final class NodeAnswers implements Answerer {
    private static final int MOST_NODES = 3;
    private static final Pattern NOTICING = Pattern.compile("(?<![\\w-])(sees|hears|last-heard|was-hurt)(?![\\w-])");

    @Override
    public void answer(Question question, Inquiry inquiry) {
        MindFile file = MindFile.of(inquiry.world, inquiry.mobj.id).orElse(null);
        if (file == null) {
            return;
        }
        MindState state = file.stateOf(inquiry.world, inquiry.mobj.id);
        // After an edit, the last turn to think may have been another mind's.
        Step think = inquiry.lastAbout(MindTopic.THINK)
                .filter(last -> last.cursor().tic() == state.thoughtAt())
                .orElse(null);
        if (think == null) {
            return;
        }
        var evidence = new NodeEvidence(inquiry, file, think);
        Optional<MindNode> commander = state.commander().filter(node -> state.visitedAt(node) == state.thoughtAt());
        Activity activity = Objects.requireNonNull(Minds.in(inquiry.world).seatOf(inquiry.mobj.id))
                .motor
                .activity();
        Optional<MindNode> attacker = commander.filter(node -> activity == Activity.ATTACKING && state.isActive(node));
        switch (question) {
            case ATTACK ->
                attacker.ifPresentOrElse(
                        node -> tellOfAttack(Cause.ATTACKED, "It did attack", node, inquiry, evidence), () -> {
                            if (activity != Activity.ATTACKING) {
                                whyNoAttack(file, think, evidence);
                            }
                        });
            case TARGET ->
                attacker.ifPresent(
                        node -> tellOfAttack(Cause.SCRIPTED, "Its mind named the victim", node, inquiry, evidence));
            case DIRECTION ->
                commander.filter(node -> evidence.visitTo(node).isPresent()).ifPresent(node -> {
                    Step visit = evidence.visitTo(node).orElseThrow();
                    evidence.say(
                            visit,
                            "It is " + activity.words() + ", as "
                                    + file.source().name() + " orders. " + NodeEvidence.quoted(visit));
                    evidence.why(node);
                });
            case WAKE -> whatItNotices(file, think, evidence);
            default -> {}
        }
    }

    private static void tellOfAttack(
            Cause cause, String opening, MindNode node, Inquiry inquiry, NodeEvidence evidence) {
        inquiry.lastAbout(Fact.ATTACKED).ifPresent(attack -> {
            inquiry.say(
                    cause,
                    attack,
                    opening + " " + Inquiry.when(attack) + ", by " + node.quoted() + " at line " + node.line() + ".");
            evidence.why(node);
        });
    }

    private static void whyNoAttack(MindFile file, Step think, NodeEvidence evidence) {
        List<MindNode> attacks = file.nodes()
                .filter(node -> node.head().keyword().equals("attack"))
                .toList();
        if (attacks.isEmpty()) {
            evidence.say(think, "No line of " + file.source().name() + " attacks.");
        }
        attacks.stream()
                .sorted(Comparator.comparing(node -> evidence.visitTo(node).isEmpty()))
                .limit(MOST_NODES)
                .forEach(evidence::whyNot);
    }

    private static void whatItNotices(MindFile file, Step think, NodeEvidence evidence) {
        List<MindNode> senses = file.nodes()
                .filter(node -> NOTICING.matcher(node.head().text()).find())
                .toList();
        if (!senses.isEmpty()) {
            evidence.say(
                    senses.stream()
                            .flatMap(node -> evidence.visitTo(node).stream())
                            .findFirst()
                            .orElse(think),
                    file.source().name() + " decides for it, so it never sleeps, and notices only what it asks about.");
            senses.stream().limit(MOST_NODES).forEach(evidence::whyNot);
        }
    }
}
