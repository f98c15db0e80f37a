package org.ticscope.sim.extension.mind.program;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.ticscope.sim.extension.mind.Design;
import org.ticscope.sim.extension.mind.MindSource;
import org.ticscope.sim.extension.mind.Runner;
import org.ticscope.sim.extension.mind.program.child.JsonLines;

/** A program's text, and what it has been seen to do. */
final class Program implements Design {
    final Language language;

    /** The checksum of its name and all its text, by which consent is given and recordings are saved. */
    final String checksum;

    /** When a file is opened, the copies of one program in its branches are all given one tree. */
    volatile TurnTree turns = new TurnTree();

    private final MindSource source;
    private @Nullable String loadLine;

    Program(MindSource source, Language language) {
        this.source = source;
        this.language = language;
        this.checksum = checksumOf(source);
    }

    static String checksumOf(MindSource source) {
        byte[] text =
                JsonLines.line(source.name(), source.lines(), source.helpers()).getBytes(StandardCharsets.US_ASCII);
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    @Override
    public MindSource source() {
        return source;
    }

    @Override
    public Runner start() {
        return new ProgramRunner(this);
    }

    @Override
    public void allow() {
        Programs.allow(source);
    }

    /** It is compiled when it first has to run. */
    synchronized String loadLine() {
        if (loadLine == null) {
            loadLine = language.loadLine(source);
        }
        return loadLine;
    }
}
