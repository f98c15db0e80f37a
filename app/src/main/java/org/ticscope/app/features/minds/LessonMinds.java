package org.ticscope.app.features.minds;

import java.util.Optional;
import org.ticscope.app.shell.workbench.EditorDraft;
import org.ticscope.app.shell.workbench.MindEditor;
import org.ticscope.app.shell.workbench.Workbench;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Minds;

/** Lends the editor to lessons, which keep a student's text with their progress and not among the unsaved minds. */
record LessonMinds(Workbench bench, MindDrafts drafts) implements MindEditor {
    @Override
    public void followLesson() {
        Minds.in(bench.world()).designs().values().forEach(design -> follow(design.source()));
        Optional.ofNullable(bench.view().selection())
                .map(selected -> selected.mobjIn(bench.world()))
                .map(mobj -> Minds.in(bench.world()).seatOf(mobj.id))
                .ifPresent(seat -> choose(seat.mind));
        drafts.changed();
    }

    /** A text that is in a file stays the file's. Unsaved work of the same name is set aside under another. */
    private void follow(MindSource source) {
        MindDraft draft = drafts.named(source.name());
        if (draft == null || draft.file() != null) {
            return;
        }
        if (draft.isUnsaved() && !draft.isLessons) {
            String name = "my-" + draft.name;
            while (drafts.named(name) != null) {
                name = "my-" + name;
            }
            MindDraft aside = drafts.add(new MindDraft(new MindSource(name, draft.saved())));
            aside.text.set(draft.text.get());
            aside.isStrangers = draft.isStrangers;
            bench.notices().info("This lesson has a " + draft.name + " too, so yours is now " + name + ".");
        }
        draft.reset(source);
        draft.isLessons = true;
        draft.isTheRuns = true;
        draft.isStrangers = Consent.isWanting(source);
    }

    @Override
    public void choose(String mind) {
        Optional.ofNullable(drafts.named(mind)).ifPresent(drafts::choose);
    }

    @Override
    public EditorDraft draftOf(String mind) {
        return new EditorDraft() {
            private Optional<MindDraft> draft() {
                return Optional.ofNullable(drafts.named(mind));
            }

            @Override
            public Optional<String> unapplied() {
                return draft().filter(draft -> !drafts.isRunning(draft)).map(draft -> draft.text.get());
            }

            @Override
            public void restore(String typed) {
                draft().filter(draft -> draft.file() == null).ifPresent(draft -> draft.text.set(typed));
            }

            @Override
            public void revert() {
                Optional.ofNullable(drafts.running(mind)).ifPresent(LessonMinds.this::follow);
            }

            @Override
            public void markSaved() {
                // Leaving never warns of a mind's text.
            }
        };
    }
}
