package org.ticscope.lessons.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.ticscope.sim.input.BadInputException;

/**
 * A picture from a lesson's folder.
 *
 * @param type "png", "jpeg" or "gif"
 */
public record LessonImage(byte[] bytes, String type, int width, int height) {
    static final int MAX_BYTES = 4 << 20;
    private static final int MAX_SIDE = 4096;

    /** Reads only the header, so that a small file which claims a vast picture is refused before it is unpacked. */
    static LessonImage of(String name, byte[] bytes) {
        try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            ImageReader reader = readers.hasNext() ? readers.next() : null;
            String type = reader == null ? "" : reader.getFormatName().toLowerCase(Locale.ROOT);
            if (reader == null || !type.matches("png|jpeg|gif")) {
                throw new BadInputException(name + " is not a PNG, JPEG or GIF picture");
            }
            reader.setInput(in);
            var image = new LessonImage(bytes, type, reader.getWidth(0), reader.getHeight(0));
            reader.dispose();
            if (Math.max(image.width, image.height) > MAX_SIDE) {
                throw new BadInputException(name + " is more than " + MAX_SIDE + " pixels across");
            }
            return image;
        } catch (IOException | IndexOutOfBoundsException e) {
            throw new BadInputException(name + " is cut off or damaged", e);
        }
    }
}
