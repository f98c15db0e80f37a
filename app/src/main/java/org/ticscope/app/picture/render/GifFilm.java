package org.ticscope.app.picture.render;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes a looping GIF. After the first frame only the pixels that change are stored, which keeps it small and steady. */
public final class GifFilm {
    private static final int SHORTEST_DELAY = 2;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private int @Nullable [] previous;
    private double timeOwed;

    /** Adds a frame that lasts so many hundredths of a second. What a whole number cannot say is carried to the next. */
    public void add(BufferedImage image, double hundredths) {
        int width = image.getWidth();
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        int[] changed = pixels.clone();
        var area = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if (previous != null && previous[i] == pixels[i]) {
                changed[i] = 0;
            } else {
                area.add(i % width, i / width);
            }
        }
        area.setSize(Math.max(1, area.width + 1), Math.max(1, area.height + 1));
        timeOwed += hundredths;
        int delay = Math.max(SHORTEST_DELAY, (int) Math.round(timeOwed));
        timeOwed = Math.max(0, timeOwed - delay);
        BufferedImage frame = GifColours.indexed(changed, width, area);
        try {
            if (previous == null) {
                writer.setOutput(stream);
                writer.prepareWriteSequence(null);
            }
            writer.writeToSequence(new IIOImage(frame, null, metadata(frame, area, delay)), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        previous = pixels;
    }

    public byte[] finish() {
        try (stream) {
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        writer.dispose();
        return bytes.toByteArray();
    }

    private IIOMetadata metadata(BufferedImage frame, Rectangle area, int delay) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), null);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "ImageDescriptor",
                Map.ofEntries(
                        Map.entry("imageLeftPosition", area.x),
                        Map.entry("imageTopPosition", area.y),
                        Map.entry("imageWidth", area.width),
                        Map.entry("imageHeight", area.height),
                        Map.entry("interlaceFlag", "FALSE"))));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.ofEntries(
                        Map.entry("disposalMethod", "doNotDispose"),
                        Map.entry("userInputFlag", "FALSE"),
                        Map.entry("transparentColorFlag", "TRUE"),
                        Map.entry("delayTime", delay),
                        Map.entry("transparentColorIndex", 0))));
        if (previous == null) {
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        var node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
