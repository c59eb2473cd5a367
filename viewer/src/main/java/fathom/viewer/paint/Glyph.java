package fathom.viewer.paint;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** The board's repeated marks. Each fits a unit square around the origin, and points east. */
enum Glyph {
    DISC,
    RING,
    THIN_RING,
    DOTTED_RING,
    POINTED_HEAD,
    EYES,
    CROSS,
    CHEVRON,
    ARROW,
    SQUARE,
    FRAME,
    DIAMOND,
    TRIANGLE,
    SLASH,
    HATCH;

    Shape shape() {
        return switch (this) {
            case DISC -> circle(0, 0, 0.5);
            case RING -> stroked(circle(0, 0, 0.44), 0.12f);
            case THIN_RING -> stroked(circle(0, 0, 0.465), 0.07f);
            case DOTTED_RING ->
                new BasicStroke(0.11f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {0.01f, 0.27f}, 0)
                        .createStrokedShape(circle(0, 0, 0.445));
            case POINTED_HEAD ->
                through(0.5, 0, 0.02, 0.42, -0.24, 0.42, -0.4, 0.25, -0.4, -0.25, -0.24, -0.42, 0.02, -0.42);
            case EYES -> {
                Path2D eyes = new Path2D.Double(circle(0.13, -0.21, 0.105));
                eyes.append(circle(0.13, 0.21, 0.105), false);
                yield eyes;
            }
            case CROSS -> {
                Path2D cross = through(-0.38, -0.38, 0.38, 0.38);
                cross.append(through(-0.38, 0.38, 0.38, -0.38), false);
                yield stroked(cross, 0.2f);
            }
            case SQUARE -> new RoundRectangle2D.Double(-0.5, -0.5, 1, 1, 0.2, 0.2);
            case FRAME -> stroked(new RoundRectangle2D.Double(-0.46, -0.46, 0.92, 0.92, 0.2, 0.2), 0.07f);
            case DIAMOND -> through(0.5, 0, 0, 0.5, -0.5, 0, 0, -0.5);
            case TRIANGLE -> through(0, -0.48, 0.5, 0.42, -0.5, 0.42);
            case SLASH -> {
                Area slash = new Area(stroked(circle(0, 0, 0.44), 0.11f));
                slash.add(new Area(stroked(through(-0.3, 0.3, 0.3, -0.3), 0.11f)));
                yield slash;
            }
            case HATCH -> stroked(through(-0.5, 0.5, 0.5, -0.5), 0.07f);
            case CHEVRON -> stroked(through(-0.18, -0.38, 0.2, 0, -0.18, 0.38), 0.22f);
            case ARROW -> through(0.5, 0, -0.4, 0.48, -0.4, -0.48);
        };
    }

    private static Shape circle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Shape stroked(Shape outline, float width) {
        return new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND).createStrokedShape(outline);
    }

    private static Path2D through(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }
}
