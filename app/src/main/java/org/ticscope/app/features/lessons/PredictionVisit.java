package org.ticscope.app.features.lessons;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ticscope.app.shell.workbench.Notices;
import org.ticscope.lessons.marking.Attempts;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.lessons.run.Presentation;
import org.ticscope.sim.debug.view.View;
import org.ticscope.sim.input.BadInputException;

/** A stay on a page with a prediction: the answer, which is given once, and the run that settles it. */
final class PredictionVisit extends PageVisit {
    final Prediction prediction;

    private final @Nullable MapDrawing drawing;
    private @Nullable String response;
    private @Nullable Integer markedTic;

    PredictionVisit(OpenCourse room, Page page, int index, Prediction prediction) {
        super(room, page, index);
        this.prediction = prediction;
        drawing = prediction
                .drawn()
                .map(truth -> new MapDrawing(room.bench, truth, this::answer))
                .orElse(null);
    }

    @Override
    void begin() {
        String answered = room.entry().work().answers().get(id);
        if (answered != null && reads(answered)) {
            response = answered;
            showOutcome(false);
        } else {
            startAfresh();
        }
    }

    /** An answer may not, if the lesson has changed since. */
    private boolean reads(String answered) {
        try {
            prediction.read(answered);
            return true;
        } catch (BadInputException lessonHasChanged) {
            return false;
        }
    }

    /** A prediction stays answered. */
    @Override
    void startAfresh() {
        clearProblem();
        if (response == null) {
            show(page.stage(), view -> view, this::offerTheMap);
        } else {
            showOutcome(true);
        }
    }

    @Nullable
    String response() {
        return response;
    }

    @Override
    boolean hasResult() {
        return response != null;
    }

    @Override
    boolean hidesTheFuture() {
        return response == null;
    }

    MapDrawing drawing() {
        return Objects.requireNonNull(drawing);
    }

    /** The tic that is marked on the timeline, but not yet given as the answer. */
    @Nullable
    Integer markedTic() {
        return markedTic;
    }

    void markTic(int tic) {
        markedTic = tic;
    }

    void answerMarkedTic() {
        if (markedTic == null) {
            complain("Mark a tic on the timeline first.");
        } else {
            answer(markedTic.toString());
        }
    }

    @Override
    void offerTheMap() {
        if (response == null && drawing != null) {
            drawing.offer();
        } else if (response == null && prediction.form() == Prediction.Form.CLICK) {
            bench.pickPoint("Click your answer", point -> answer(Math.round(point.x()) + " " + Math.round(point.y())));
        }
    }

    void answer(String given) {
        if (response != null || !this.equals(room.visit())) {
            return;
        }
        try {
            prediction.read(given);
        } catch (BadInputException unreadable) {
            complain(Notices.sentence(unreadable));
            return;
        }
        room.takingTheWindow(() -> {
            clearProblem();
            room.record(entry -> Attempts.answering(entry, id, prediction, given));
            response = room.entry().work().answers().get(id);
            if (!given.equals(response)) {
                bench.notices().warning("You have answered this in another window, and that answer stands.");
            }
            showOutcome(true);
        });
    }

    /** The guess stays on the map while the run plays, and then the truth is laid over it. */
    private void showOutcome(boolean watched) {
        Presentation outcome = prediction.outcome();
        String given = Objects.requireNonNull(response);
        show(watched ? outcome : outcome.at(outcome.moment(), null), view -> withGuess(view, given), () -> {
            if (room.projector.holdsTheWindow()) {
                bench.changeView(view -> withTruth(view, given));
            }
        });
    }

    private View withGuess(View view, String given) {
        return prediction.form() == Prediction.Form.CLICK
                ? LessonViews.marking(view, "guess", prediction.read(given), "Your click")
                : prediction
                        .drawn()
                        .map(truth -> MapDrawing.showing(view, truth, given))
                        .orElse(view);
    }

    private View withTruth(View view, String given) {
        if (prediction.form() == Prediction.Form.CLICK) {
            return LessonViews.marking(
                    prediction.isRight(given) ? LessonViews.marking(view, "guess", null, "") : view,
                    "answer",
                    prediction.answer(),
                    "Answer");
        }
        return prediction
                .drawn()
                .map(truth -> view.withSetting(truth.truthSetting(), truth.truth()))
                .orElse(view);
    }
}
