package org.ticscope.app.shell.workbench;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.English;

/** The messages shown over the map. Use it on the JavaFX thread. */
public final class Notices {
    private static final int MOST = 3;

    /** How much a message matters. A problem or an offer stays until it is dismissed, and the others fade. */
    public enum Level {
        INFO,
        WARNING,
        PROBLEM
    }

    /** A message, perhaps with one thing to do about it. */
    public record Message(
            Level level, String text, @Nullable Command action) {}

    private final ObservableList<Message> shown = FXCollections.observableArrayList();

    public ObservableList<Message> shown() {
        return shown;
    }

    public void info(String text) {
        post(Level.INFO, text, null);
    }

    public void warning(String text) {
        post(Level.WARNING, text, null);
    }

    public void problem(String text) {
        post(Level.PROBLEM, text, null);
    }

    public void post(Level level, String text, @Nullable Command action) {
        shown.removeIf(message -> message.text().equals(text));
        if (shown.size() == MOST) {
            shown.remove(0);
        }
        shown.add(new Message(level, text, action));
    }

    /** Takes back the messages that offer something, since an offer is about the run in which it was made. */
    void withdrawOffers() {
        shown.removeIf(message -> message.action() != null);
    }

    /** Reports bad input by its message, and anything else as a fault of ours. */
    public void failure(Throwable error) {
        if (error instanceof BadInputException) {
            problem(sentence(error));
        } else if (!(error instanceof CancellationException)) {
            System.getLogger("ticscope").log(System.Logger.Level.ERROR, "Unexpected failure", error);
            problem("Ticscope has hit a fault of its own: " + error);
        }
    }

    /** An error's message, starting with a capital unless it starts with a file's name. */
    public static String sentence(Throwable error) {
        String text = Objects.requireNonNullElse(error.getMessage(), error.toString());
        return text.matches("(?s)[a-z]+[ '].*") ? English.capital(text) : text;
    }
}
