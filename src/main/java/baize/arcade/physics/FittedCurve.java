package baize.arcade.physics;

import java.util.List;
import java.util.Optional;

/** A line or a circle, fitted to samples of an outline by least squares. */
sealed interface FittedCurve {
    /** Samples of a true line or circle scatter evenly over one pixel, which is 0.29 px RMS. */
    double RMS_TOLERANCE = 0.33;

    Vec nearest(Vec point);

    default boolean fits(List<Vec> samples, double worstTolerance) {
        double squares = 0;
        for (Vec sample : samples) {
            double error = nearest(sample).minus(sample).length();
            if (error > worstTolerance) {
                return false;
            }
            squares += error * error;
        }
        return squares <= RMS_TOLERANCE * RMS_TOLERANCE * samples.size();
    }

    private static Vec mean(List<Vec> samples) {
        Vec sum = samples.stream().reduce(Vec.ZERO, Vec::plus);
        return new Vec(sum.x() / samples.size(), sum.y() / samples.size());
    }

    /** A line through {@code origin} along the unit vector {@code direction}. */
    record Line(Vec origin, Vec direction) implements FittedCurve {
        /** Needs two samples or more. The direction runs from the first towards the last. */
        static Line through(List<Vec> samples) {
            Vec mean = mean(samples);
            double spread = 0;
            double skew = 0;
            for (Vec sample : samples) {
                Vec d = sample.minus(mean);
                spread += d.x() * d.x() - d.y() * d.y();
                skew += 2 * d.x() * d.y();
            }
            double angle = StrictMath.atan2(skew, spread) / 2;
            Vec along = new Vec(StrictMath.cos(angle), StrictMath.sin(angle));
            Vec chord = samples.get(samples.size() - 1).minus(samples.get(0));
            return new Line(mean, along.dot(chord) < 0 ? along.times(-1) : along);
        }

        @Override
        public Vec nearest(Vec point) {
            return origin.plus(direction.times(point.minus(origin).dot(direction)));
        }

        Optional<Vec> crossing(Line other) {
            double sine = Polygons.cross(direction, other.direction);
            if (Math.abs(sine) < 1e-6) {
                return Optional.empty();
            }
            double along = Polygons.cross(other.origin.minus(origin), other.direction) / sine;
            return Optional.of(origin.plus(direction.times(along)));
        }
    }

    /** A whole circle, of which the samples may cover a part. */
    record Circle(Vec centre, double radius) implements FittedCurve {
        /** Kasa's fit, which is linear in the centre. Empty for samples on a line. */
        static Optional<Circle> through(List<Vec> samples) {
            Vec mean = mean(samples);
            double xx = 0;
            double xy = 0;
            double yy = 0;
            Vec pull = Vec.ZERO;
            for (Vec sample : samples) {
                Vec d = sample.minus(mean);
                xx += d.x() * d.x();
                xy += d.x() * d.y();
                yy += d.y() * d.y();
                pull = pull.plus(d.times(d.dot(d) / 2));
            }
            double determinant = xx * yy - xy * xy;
            if (determinant < 1e-9 * (xx + yy) * (xx + yy)) {
                return Optional.empty();
            }
            Vec offset = new Vec(pull.x() * yy - pull.y() * xy, pull.y() * xx - pull.x() * xy).times(1 / determinant);
            double radius = Math.sqrt(offset.dot(offset) + (xx + yy) / samples.size());
            return Optional.of(new Circle(mean.plus(offset), radius));
        }

        @Override
        public Vec nearest(Vec point) {
            Vec out = point.minus(centre);
            double distance = out.length();
            return distance == 0 ? at(0) : centre.plus(out.times(radius / distance));
        }

        Vec at(double angle) {
            return centre.plus(new Vec(StrictMath.cos(angle), StrictMath.sin(angle)).times(radius));
        }

        double angleOf(Vec point) {
            return StrictMath.atan2(point.y() - centre.y(), point.x() - centre.x());
        }
    }
}
