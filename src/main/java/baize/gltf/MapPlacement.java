package baize.gltf;

import baize.obj.ObjTexture;
import java.util.Optional;

/**
 * How an image lies on a mesh, as glTF has it: v runs down the image, and coordinates are scaled, turned, then moved.
 *
 * @param set which of the mesh's sets of coordinates
 * @param rotation radians
 */
record MapPlacement(
        int set,
        double scaleU,
        double scaleV,
        double rotation,
        double offsetU,
        double offsetV,
        Wrap wrapU,
        Wrap wrapV) {
    /** What lies past the image's edge. */
    enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR;

        static Wrap of(Element code) {
            return switch (code.count(0)) {
                case 33071 -> CLAMP;
                case 33648 -> MIRROR;
                default -> REPEAT;
            };
        }

        /** OBJ cannot mirror, so such an image is drawn beside its reflection, and the pair repeats. */
        int copies() {
            return this == MIRROR ? 2 : 1;
        }
    }

    /** {@code map} is a material's reference to a texture. */
    static MapPlacement of(Element map) {
        Element texture = map.get("index").in("textures");
        Element sampler = texture.has("sampler") ? texture.get("sampler").in("samplers") : texture.get("sampler");
        Element transform = map.extension(Extensions.TEXTURE_TRANSFORM);
        double[] scale = transform.get("scale").numbers(1, 1);
        double[] offset = transform.get("offset").numbers(0, 0);
        return new MapPlacement(
                transform.get("texCoord").count(map.get("texCoord").count(0)),
                scale[0],
                scale[1],
                transform.get("rotation").number(0),
                offset[0],
                offset[1],
                Wrap.of(sampler.get("wrapS")),
                Wrap.of(sampler.get("wrapT")));
    }

    /** Turns a mesh's coordinates into those of an OBJ file, whose v runs up the image. */
    void applyTo(float[] uvs) {
        double cos = Math.cos(rotation);
        double sin = Math.sin(rotation);
        for (int i = 0; i < uvs.length; i += 2) {
            double u = uvs[i] * scaleU;
            double v = uvs[i + 1] * scaleV;
            uvs[i] = finite(cos * u + sin * v + offsetU);
            uvs[i + 1] = finite(1 - (cos * v - sin * u + offsetV));
        }
    }

    /** {@code image} placed like this on a mesh whose coordinates {@code applied} made; empty if no scale and offset can. */
    Optional<ObjTexture> lay(ObjTexture image, MapPlacement applied) {
        double alongU = scaleU == applied.scaleU ? 1 : scaleU / applied.scaleU;
        double alongV = scaleV == applied.scaleV ? 1 : scaleV / applied.scaleV;
        boolean sameAxes = rotation == applied.rotation && (rotation == 0 || alongU == alongV);
        float repeatU = (float) (alongU / wrapU.copies());
        float repeatV = (float) (alongV / wrapV.copies());
        float shiftU = (float) ((offsetU - alongU * applied.offsetU) / wrapU.copies());
        float shiftV = (float) (1 - (alongV + (offsetV - alongV * applied.offsetV)) / wrapV.copies());
        if (set != applied.set
                || !sameAxes
                || !Float.isFinite(Math.abs(repeatU) + Math.abs(repeatV) + Math.abs(shiftU) + Math.abs(shiftV))) {
            return Optional.empty();
        }
        return Optional.of(image.withScale(repeatU, repeatV)
                .withOffset(shiftU, shiftV)
                .withClamped(wrapU == Wrap.CLAMP && wrapV == Wrap.CLAMP));
    }

    /** Exporters write NaN for a vertex that was never unwrapped. */
    private static float finite(double coordinate) {
        return Float.isFinite((float) coordinate) ? (float) coordinate : 0;
    }
}
