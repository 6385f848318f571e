package baize.gltf;

import baize.mesh.Affine;
import baize.mesh.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;

/** Where each node stands, and which are in the scene. Nothing here recurses, since a file sets the depth. */
final class NodeTree {
    private final Element root;
    private final List<Element> parentless = new ArrayList<>();
    private final Affine[] places;

    NodeTree(Element root) {
        this.root = root;
        List<Element> nodes = root.get("nodes").items();
        int[] parents = new int[nodes.size()];
        Arrays.fill(parents, -1);
        for (Element node : nodes) {
            for (Element child : childrenOf(node)) {
                if (parents[child.index()] >= 0) {
                    throw child.refusal("it is a child twice over; nodes must form a tree, without cycles");
                }
                parents[child.index()] = node.index();
            }
        }
        nodes.stream().filter(node -> parents[node.index()] < 0).forEach(parentless::add);
        places = new Affine[nodes.size()];
        for (Element node : withDescendants(parentless)) {
            int parent = parents[node.index()];
            places[node.index()] =
                    parent < 0 ? localPlace(node) : localPlace(node).then(places[parent]);
        }
        for (Element node : nodes) {
            if (places[node.index()] == null) {
                throw node.refusal("its ancestors form a cycle");
            }
        }
    }

    /** Those of the default scene, or else of the first; in a file without scenes, all. */
    List<Element> shown() {
        List<Element> scenes = root.get("scenes").items();
        if (scenes.isEmpty()) {
            return withDescendants(parentless);
        }
        Element scene = root.has("scene") ? root.get("scene").in("scenes") : scenes.get(0);
        return withDescendants(scene.get("nodes").items().stream()
                .map(node -> node.in("nodes"))
                .toList());
    }

    Affine placeOf(Element node) {
        return places[node.index()];
    }

    /** A matrix of four columns, from {@code numbers[at]} on. */
    static Affine matrix(IntToDoubleFunction numbers, int at) {
        return new Affine(
                vector(numbers, at), vector(numbers, at + 4), vector(numbers, at + 8), vector(numbers, at + 12));
    }

    /** Scales, turns by the quaternion {@code turn} (x, y, z, w), then moves. */
    static Affine placed(double[] scale, double[] turn, double[] move) {
        Vec3 axis = vector(i -> turn[i], 0);
        double squaredLength = axis.dot(axis) + turn[3] * turn[3];
        UnaryOperator<Vec3> turned = v -> squaredLength == 0
                ? v
                : v.plus(axis.cross(axis.cross(v).plus(v.times(turn[3]))).times(2 / squaredLength));
        Affine scaled = Affine.scaling(scale[0], scale[1], scale[2]);
        return new Affine(
                turned.apply(scaled.xAxis()),
                turned.apply(scaled.yAxis()),
                turned.apply(scaled.zAxis()),
                vector(i -> move[i], 0));
    }

    private static Affine localPlace(Element node) {
        if (node.has("matrix")) {
            double[] numbers = node.get("matrix").numbers(new double[16]);
            return matrix(i -> numbers[i], 0);
        }
        return placed(
                node.get("scale").numbers(1, 1, 1),
                node.get("rotation").numbers(0, 0, 0, 1),
                node.get("translation").numbers(0, 0, 0));
    }

    private static Vec3 vector(IntToDoubleFunction numbers, int at) {
        return new Vec3(numbers.applyAsDouble(at), numbers.applyAsDouble(at + 1), numbers.applyAsDouble(at + 2));
    }

    private static List<Element> childrenOf(Element node) {
        return node.get("children").items().stream()
                .map(child -> child.in("nodes"))
                .toList();
    }

    /** Each once, and parents first. */
    private static List<Element> withDescendants(List<Element> tops) {
        Map<Integer, Element> found = new LinkedHashMap<>();
        Deque<Element> waiting = new ArrayDeque<>(tops);
        while (!waiting.isEmpty()) {
            Element node = waiting.remove();
            if (found.putIfAbsent(node.index(), node) == null) {
                waiting.addAll(childrenOf(node));
            }
        }
        return List.copyOf(found.values());
    }
}
