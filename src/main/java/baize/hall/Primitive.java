package baize.hall;

import static java.util.Objects.requireNonNull;

import baize.mesh.MeshData;
import baize.mesh.Primitives;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** One of the six primitives, centred on its thing's position. It has one part, {@link #PART}. */
public record Primitive(Kind kind, Map<Parameter, Double> parameters) implements Shape {
    public static final String PART = "surface";

    /** Metres. A cube's faces are cut this fine, so that a pool of light keeps its shape on a floor or a wall. */
    private static final double CELL = 0.45;

    /** The six, each with the parameters that it takes. */
    public enum Kind {
        CUBE(Parameter.WIDTH, Parameter.HEIGHT, Parameter.DEPTH),
        SPHERE(Parameter.RADIUS, Parameter.SEGMENTS),
        CYLINDER(Parameter.RADIUS, Parameter.HEIGHT, Parameter.SEGMENTS),
        CONE(Parameter.RADIUS, Parameter.HEIGHT, Parameter.SEGMENTS),
        PRISM(Parameter.RADIUS, Parameter.HEIGHT, Parameter.SIDES),
        FRUSTUM(Parameter.RADIUS, Parameter.TOP_RADIUS, Parameter.HEIGHT, Parameter.SIDES);

        @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
        private final List<Parameter> parameters;

        Kind(Parameter... parameters) {
            this.parameters = List.of(parameters);
        }

        public List<Parameter> parameters() {
            return parameters;
        }

        @JsonValue
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A length in metres, or a count. */
    public enum Parameter {
        WIDTH("width", 0.001, 20, 0.5),
        HEIGHT("height", 0.001, 20, 0.5),
        DEPTH("depth", 0.001, 20, 0.5),
        RADIUS("radius", 0.001, 10, 0.25),
        TOP_RADIUS("topRadius", 0.001, 10, 0.15),
        SIDES("sides", 3, 128, 6),
        SEGMENTS("segments", 3, 128, 32);

        private final String key;
        private final double min;
        private final double max;
        private final double initial;

        Parameter(String key, double min, double max, double initial) {
            this.key = key;
            this.min = min;
            this.max = max;
            this.initial = initial;
        }

        @JsonValue
        public String key() {
            return key;
        }

        public double min() {
            return min;
        }

        public double max() {
            return max;
        }

        public boolean isCount() {
            return this == SIDES || this == SEGMENTS;
        }
    }

    public Primitive {
        List<Parameter> wanted = requireNonNull(kind, "kind").parameters();
        if (!requireNonNull(parameters, "parameters").keySet().equals(Set.copyOf(wanted))) {
            throw new IllegalArgumentException("a " + kind.key() + " takes the parameters "
                    + wanted.stream().map(Parameter::key).toList());
        }
        parameters = Collections.unmodifiableMap(new EnumMap<>(parameters));
        parameters.forEach((parameter, value) -> {
            Checks.range(parameter.key, requireNonNull(value, parameter.key), parameter.min, parameter.max);
            if (parameter.isCount() && value % 1 != 0) {
                throw new IllegalArgumentException(parameter.key + " must be a whole number, not " + value);
            }
        });
    }

    /** A primitive half a metre across. */
    public static Primitive of(Kind kind) {
        var parameters = new EnumMap<Parameter, Double>(Parameter.class);
        kind.parameters().forEach(parameter -> parameters.put(parameter, parameter.initial));
        return new Primitive(kind, parameters);
    }

    public double value(Parameter parameter) {
        return requireNonNull(parameters.get(parameter), parameter.key);
    }

    public Primitive with(Parameter parameter, double value) {
        var changed = new EnumMap<>(parameters);
        changed.put(parameter, value);
        return new Primitive(kind, changed);
    }

    public MeshData toMesh() {
        double[] p = kind.parameters().stream().mapToDouble(this::value).toArray();
        return switch (kind) {
            case CUBE -> Primitives.cube(p[0], p[1], p[2], CELL);
            case SPHERE -> Primitives.sphere(p[0], (int) p[1]);
            case CYLINDER -> Primitives.cylinder(p[0], p[1], (int) p[2]);
            case CONE -> Primitives.cone(p[0], p[1], (int) p[2]);
            case PRISM -> Primitives.prism(p[0], p[1], (int) p[2]);
            case FRUSTUM -> Primitives.frustum(p[0], p[1], p[2], (int) p[3]);
        };
    }
}
