package org.ticscope.app.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers a failed write, which the {@code PrintWriter} that commands print to would hide. */
final class StandardOutput extends OutputStream {
    private final OutputStream out;
    private @Nullable IOException failure;

    StandardOutput(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        try {
            out.write(bytes, start, length);
        } catch (IOException e) {
            throw remembered(e);
        }
    }

    @Override
    public void flush() throws IOException {
        try {
            out.flush();
        } catch (IOException e) {
            throw remembered(e);
        }
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Why output was lost. A reader such as head that has seen enough closes its pipe, which loses nothing. */
    Optional<String> loss() {
        return Optional.ofNullable(failure)
                .map(cause -> String.valueOf(cause.getMessage()))
                .filter(reason -> !reason.matches("(?is).*pipe.*"));
    }

    private IOException remembered(IOException cause) {
        if (failure == null) {
            failure = cause;
        }
        return cause;
    }
}
