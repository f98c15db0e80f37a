package org.ticscope.app.features.minds;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Job;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.MindForm;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;
import org.ticscope.sim.extension.mind.SetMind;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;
import org.ticscope.sim.text.Problem;

/** The minds that are open in the editor: the run's own, and any that the user has opened or begun. */
final class MindDrafts {
    private static final Duration TYPING_PAUSE = Duration.millis(250);

    private final Workbench bench;
    private final DraftFolder folder;
    private final Map<String, MindDraft> byName = new LinkedHashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Set<MindDraft> unchecked = new LinkedHashSet<>();
    private final PauseTransition pause = new PauseTransition(TYPING_PAUSE);
    private Map<String, Design> followed = Map.of();
    private @Nullable MindDraft current;
    private int wantedLine;
    private boolean checking;
    private boolean warnedOfFolder;

    MindDrafts(Workbench bench) {
        this.bench = bench;
        folder = new DraftFolder(bench.settings());
        pause.setOnFinished(event -> {
            keepUnsaved();
            checkNext();
        });
        folder.read(bench.notices()::warning).forEach(this::add);
        if (!byName.isEmpty()) {
            bench.notices()
                    .info("The Minds panel still has your unsaved "
                            + English.listed(List.copyOf(byName.keySet()), "and") + ".");
        }
        follow();
        bench.frameProperty().addListener((property, old, now) -> follow());
        bench.onOpened(() -> {
            all().stream()
                    .filter(draft -> draft.file() == null && !draft.needsKeeping() && running(draft.name) == null)
                    .forEach(this::close);
            for (MindDraft draft : byName.values()) {
                draft.isTheRuns = false;
                MindSource running = running(draft.name);
                if (draft.isLessons && draft.file() == null && running != null) {
                    draft.reset(running);
                }
                draft.isLessons = false;
            }
            followed = Map.of();
            follow();
        });
    }

    List<MindDraft> all() {
        return List.copyOf(byName.values());
    }

    @Nullable
    MindDraft named(String name) {
        return byName.get(name);
    }

    @Nullable
    MindDraft current() {
        return current;
    }

    /** The text that the run has under a name, at the cursor or else later. */
    @Nullable
    MindSource running(String name) {
        Design design = Minds.in(bench.world()).designs().get(name);
        return design != null
                ? design.source()
                : bench.frame().branch().edits().stream()
                        .flatMap(
                                edit -> edit.change() instanceof SetMind set ? Stream.of(set.source()) : Stream.empty())
                        .filter(source -> source.name().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    boolean isRunning(MindDraft draft) {
        return draft.source().equals(running(draft.name));
    }

    /** Takes the place of any of the same name. */
    MindDraft add(MindDraft draft) {
        MindDraft old = byName.put(draft.name, draft);
        current = current == null || current == old ? draft : current;
        draft.text.addListener((property, before, now) -> checkSoon(draft));
        checkSoon(draft);
        return draft;
    }

    void close(MindDraft draft) {
        byName.remove(draft.name);
        current = current != draft
                ? current
                : byName.values().stream().findFirst().orElse(null);
        changed();
    }

    /** Brings a mind to the front of the editor, with the caret on a line unless that is 0. */
    void show(MindDraft draft, int line) {
        current = draft;
        wantedLine = line;
        bench.showTall(MindsFeature.EDITOR);
        changed();
    }

    /** The same, but leaves the panel where it is. */
    void choose(MindDraft draft) {
        current = draft;
        changed();
    }

    /** The line that was last asked for, once. */
    int takeWantedLine() {
        int line = wantedLine;
        wantedLine = 0;
        return line;
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    void changed() {
        listeners.forEach(Runnable::run);
        pause.playFromStart();
    }

    void keepUnsaved() {
        try {
            folder.keep(all().stream().filter(MindDraft::needsKeeping).toList());
        } catch (IOException | BadInputException e) {
            if (!warnedOfFolder) {
                bench.notices()
                        .problem(
                                "Unsaved minds cannot be kept for next time, so save them as files: " + e.getMessage());
            }
            warnedOfFolder = true;
        }
    }

    /** A text that the user has not touched, and that has no file, is whatever the run has. */
    private void follow() {
        Map<String, Design> designs = Minds.in(bench.world()).designs();
        if (designs.equals(followed)) {
            return;
        }
        followed = designs;
        designs.forEach((name, design) -> {
            MindDraft draft = Objects.requireNonNullElseGet(named(name), () -> add(new MindDraft(design.source())));
            if (draft.file() == null && !draft.isUnsaved()) {
                draft.reset(design.source());
                draft.isStrangers = Consent.isWanting(design.source());
            }
            draft.isTheRuns |= isRunning(draft);
        });
        changed();
    }

    private void checkSoon(MindDraft draft) {
        unchecked.add(draft);
        changed();
    }

    /** One at a time and in the background, since checking a program means compiling it. */
    private void checkNext() {
        if (checking || unchecked.isEmpty()) {
            return;
        }
        MindDraft draft = unchecked.iterator().next();
        checking = true;
        check(draft, source -> {}).whenEnded(ending -> {
            checking = false;
            checkNext();
        });
    }

    /** Finds the draft's problems in the background, and then hands over the text that was checked. */
    Job check(MindDraft draft, Consumer<MindSource> then) {
        record Checked(MindSource source, List<Problem> problems) {}
        unchecked.remove(draft);
        Supplier<MindSource> reading = draft.afresh();
        return bench.startJob(
                "Checking " + draft.name,
                job -> {
                    MindSource source = reading.get();
                    return new Checked(source, problemsIn(source));
                },
                checked -> {
                    draft.found(checked.source);
                    draft.problems = checked.problems;
                    listeners.forEach(Runnable::run);
                    then.accept(checked.source);
                });
    }

    private static List<Problem> problemsIn(MindSource source) {
        try {
            return MindForm.of(source.name()).check(source);
        } catch (BadInputException refusal) {
            return List.of(new Problem(Problem.Severity.ERROR, 0, String.valueOf(refusal.getMessage())));
        }
    }
}
