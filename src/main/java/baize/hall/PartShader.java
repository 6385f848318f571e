package baize.hall;

import baize.mesh.Vec3;
import java.util.List;
import java.util.Map;

/**
 * A shader of a part's own. Its definition takes the finish's parameters as {@code surface.j3md} does, and any others
 * of that one's that it wants.
 *
 * @param definition a {@code .j3md} file on the class path
 * @param vectors further parameters by name, each declared as a {@code Vector3Array} or, with one item, a {@code Vector3}
 */
public record PartShader(String definition, Map<String, List<Vec3>> vectors) {
    public static final PartShader SURFACE = new PartShader("hall/shaders/surface.j3md", Map.of());
}
