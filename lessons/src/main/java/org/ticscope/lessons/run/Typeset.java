package org.ticscope.lessons.run;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.scilab.forge.jlatexmath.TeXConstants;
import org.scilab.forge.jlatexmath.TeXFormula;
import org.scilab.forge.jlatexmath.TeXIcon;
import org.ticscope.sim.input.BadInputException;
import org.ticscope.sim.text.Spelling;

/**
 * A TeX formula as a picture, in black on nothing. In {@link Prose} it is an image whose destination holds its source.
 *
 * @param width in ems, as are the height and the depth below the baseline
 */
public record Typeset(String source, byte[] png, double width, double height, double depth) {
    private static final String SCHEME = "math:";
    private static final int MAX_LENGTH = 1000;
    private static final int MAX_DEPTH = 12;
    private static final int MAX_PIXELS = 4096;
    private static final float PIXELS_TO_AN_EM = 40;
    /** Computer Modern looks small beside a screen's type. */
    private static final float GROWTH = 1.15f;

    private static final Pattern COMMAND =
            Pattern.compile("\\\\(?:(?:begin|end)\\{(?:[pbv]?matrix|cases|aligned)}|([A-Za-z@]+)|[^A-Za-z])");

    /** The library can also read files, define macros and make boxes of any size, so only these reach it. */
    private static final List<String> ALLOWED = List.of("""
            alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau upsilon
            phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega frac dfrac tfrac binom sqrt sum prod int
            lim limits min max arg sin cos tan arcsin arccos arctan tanh exp log ln det bmod pmod operatorname text mathrm mathbf
            mathit mathsf mathtt mathbb mathcal boldsymbol vec hat bar dot ddot tilde overline underline overrightarrow left right
            big Big langle rangle lfloor rfloor lceil rceil vert Vert mid cdot cdots ldots dots vdots ddots times div pm mp ast star
            circ le leq ge geq ne neq ll gg approx equiv sim propto in notin subset subseteq cup cap setminus emptyset forall exists
            neg land lor wedge vee oplus to gets mapsto leftarrow rightarrow leftrightarrow Leftarrow Rightarrow Leftrightarrow
            infty partial nabla angle perp parallel prime ell quad qquad displaystyle textstyle""".split("\\s+", -1));

    /** The Markdown that stands for a formula. It has no character that means anything else in a lesson. */
    static String markdown(String source, boolean displayed) {
        String whole = (displayed ? "\\displaystyle " : "") + source.strip();
        return "![formula](" + SCHEME + URLEncoder.encode(whole, StandardCharsets.UTF_8) + ")";
    }

    /** The source of the formula that an image's destination holds, if it holds one. */
    public static Optional<String> sourceIn(String destination) {
        try {
            return destination.startsWith(SCHEME)
                    ? Optional.of(URLDecoder.decode(destination.substring(SCHEME.length()), StandardCharsets.UTF_8))
                    : Optional.empty();
        } catch (IllegalArgumentException notOurs) {
            return Optional.empty();
        }
    }

    /** Sets a formula, or refuses it. The library keeps its state in statics, so it sets one at a time. */
    public static synchronized Typeset of(String source) {
        requireSafe(source);
        TeXIcon icon;
        try {
            TeXFormula.registerFonts(false);
            icon = new TeXFormula(source).createTeXIcon(TeXConstants.STYLE_TEXT, PIXELS_TO_AN_EM * GROWTH);
        } catch (RuntimeException e) {
            throw new BadInputException("this formula cannot be read: " + e.getMessage(), e);
        }
        int width = Math.max(1, icon.getIconWidth());
        int height = Math.max(1, icon.getIconHeight());
        if (Math.max(width, height) > MAX_PIXELS) {
            throw new BadInputException("this formula is too large for a page: break it up");
        }
        var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        icon.setForeground(Color.BLACK);
        icon.paintIcon(null, graphics, 0, 0);
        graphics.dispose();
        var png = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Typeset(
                source,
                png.toByteArray(),
                width / PIXELS_TO_AN_EM,
                height / PIXELS_TO_AN_EM,
                icon.getIconDepth() / PIXELS_TO_AN_EM);
    }

    private static void requireSafe(String source) {
        // A TeX comment can join the halves of a command's name, and other alphabets load the system's fonts.
        if (source.length() > MAX_LENGTH
                || !source.matches("[\\s!-~]*")
                || source.replace("\\\\", "").replace("\\%", "").contains("%")) {
            throw new BadInputException(
                    "a formula may have " + MAX_LENGTH + " ASCII characters at most, with \\% for a per cent sign");
        }
        for (Matcher command = COMMAND.matcher(source); command.find(); ) {
            String name = command.group(1);
            if (name != null && !ALLOWED.contains(name)) {
                throw new BadInputException("a formula cannot use \\" + name + Spelling.hint(name, ALLOWED));
            }
        }
        int depth = 0;
        for (int i = 0; i < source.length(); i++) {
            depth += source.charAt(i) == '{' ? 1 : source.charAt(i) == '}' ? -1 : 0;
            if (depth > MAX_DEPTH) {
                throw new BadInputException("a formula may be nested " + MAX_DEPTH + " deep at most");
            }
        }
        if (source.replace("\\{", "").chars().filter(c -> c == '{').count()
                != source.replace("\\}", "").chars().filter(c -> c == '}').count()) {
            throw new BadInputException("this formula's braces do not pair up");
        }
    }
}
