package org.ticscope.app.features.lessons;

import java.util.Arrays;
import java.util.stream.Stream;
import org.ticscope.lessons.run.Page;
import org.ticscope.lessons.run.PaintedRooms;
import org.ticscope.lessons.run.Prediction;
import org.ticscope.sim.debug.words.Position;
import org.ticscope.sim.math.Fixed;
import org.ticscope.sim.play.World;
import org.ticscope.sim.text.Figures;

/** Responses for a pretended student. */
public final class Answers {
    private Answers() {}

    public static String right(Prediction prediction, Page page) {
        if (prediction.drawn().isPresent()) {
            return prediction.drawn().get().truth();
        }
        Object answer = prediction.answer();
        if (prediction.form() != Prediction.Form.CLICK) {
            return answer instanceof Double number ? Figures.decimal(number, 6) : answer.toString();
        }
        World world = page.stage().moment().world();
        Stream<Position> places = answer instanceof Position spot
                ? Stream.of(spot)
                : Stream.concat(
                        world.level.thinkers.mobjs().stream().map(Position::of),
                        Arrays.stream(world.level.map.lines)
                                .flatMap(line -> Stream.of(-4, 4)
                                        .map(off -> new Position(
                                                Fixed.toDouble(line.x1 + line.dx / 2) + off,
                                                Fixed.toDouble(line.y1 + line.dy / 2) + off))));
        return places.map(spot -> Math.round(spot.x()) + " " + Math.round(spot.y()))
                .filter(prediction::isRight)
                .findFirst()
                .orElseThrow(() ->
                        new AssertionError("no click answers " + page.step().title()));
    }

    public static String wrong(Prediction prediction) {
        return (switch (prediction.form()) {
                    case CHOICE -> Stream.of("1", "2");
                    case PATH -> Stream.of("-500 -500");
                    case ROOMS ->
                        Stream.of(
                                "none",
                                PaintedRooms.written(
                                        ((PaintedRooms) prediction.drawn().orElseThrow()).marked()));
                    case TIMELINE ->
                        Stream.of(
                                        prediction.span().orElseThrow().first(),
                                        prediction.span().orElseThrow().last())
                                .map(String::valueOf);
                    case NUMBER -> Stream.of("1", "99999");
                    case DIRECTION -> Stream.of("west", "east");
                    case CLICK -> Stream.of("100 100", "400 200", "-500 -500");
                })
                .filter(response -> !prediction.isRight(response))
                .findFirst()
                .orElseThrow();
    }
}
