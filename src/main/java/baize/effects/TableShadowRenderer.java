package baize.effects;

import com.jme3.asset.AssetManager;
import com.jme3.math.FastMath;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.shadow.SpotLightShadowRenderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;

/**
 * jME's shadow renderer, driven by the same L as a {@link ShadowProjection}: a position gives a perspective map and a
 * direction a parallel one, both spent on the table and the floor round it. The surfaces read the map as they are
 * lit, so a shadow takes away only its own light, and the engine's darkening pass is not needed.
 */
public final class TableShadowRenderer extends SpotLightShadowRenderer {
    private static final int MAP_SIZE = 2048;

    /** Metres past the table's corners that the map covers. */
    private static final float MARGIN = 0.8f;

    private static final float WIDEST_HALF_ANGLE = 62 * FastMath.DEG_TO_RAD;
    private static final float NEAR = 0.15f;
    private static final float DEPTH = 8;

    private final Vector3f target = new Vector3f();
    private final Vector4f source = Vector4f.UNIT_Y.clone();
    private float covered = MARGIN;

    public TableShadowRenderer(AssetManager assets) {
        super(assets, MAP_SIZE);
    }

    public Texture2D map() {
        return shadowMaps[0];
    }

    /** From the world to the map's clip space. The same object is rewritten for each frame. */
    public Matrix4f matrix() {
        return lightViewProjectionsMatrices[0];
    }

    /** {@code reach} is the metres from the table's middle to a corner. */
    public void aim(Vector4f lightSource, Vector3f middleOfTable, float reach) {
        covered = reach + MARGIN;
        source.set(lightSource);
        target.set(middleOfTable);
    }

    @Override
    protected void updateShadowCams(Camera viewCam) {
        var place = new Vector3f(source.x, source.y, source.z);
        if (source.w == 0) {
            shadowCam.setParallelProjection(true);
            shadowCam.setFrustum(NEAR, 2 * DEPTH, -covered, covered, covered, -covered);
            place.normalizeLocal().multLocal(DEPTH).addLocal(target);
        } else {
            float distance = place.distance(target);
            float halfAngle = Math.min(WIDEST_HALF_ANGLE, FastMath.asin(covered / distance));
            shadowCam.setFrustumPerspective(2 * halfAngle * FastMath.RAD_TO_DEG, 1, NEAR, distance + DEPTH);
        }
        Vector3f direction = target.subtract(place).normalizeLocal();
        shadowCam.setLocation(place);
        shadowCam.lookAtDirection(direction, Math.abs(direction.y) > 0.9f ? Vector3f.UNIT_Z : Vector3f.UNIT_Y);
        shadowCam.update();
        shadowCam.updateViewProjection();
    }

    @Override
    protected boolean checkCulling(Camera viewCam) {
        return true;
    }

    @Override
    public void postFrame(FrameBuffer out) {
        // The receivers have already used the map.
    }

    /** Frees the map. The renderer cannot be used again. */
    public void dispose() {
        shadowFB[0].dispose();
        shadowMaps[0].getImage().dispose();
        dummyTex.getImage().dispose();
    }
}
