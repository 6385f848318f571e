#import "voxel/shaders/air.glsllib"

uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec3 m_LightLayout;
uniform float m_Radius;

in vec3 inPosition;
in vec3 inTexCoord;
// w runs from -1, never in the sun, through 0 to 1, glowing.
in vec4 inNormal;
// On a block's face, the diagonal that ends at this corner; otherwise zero.
in vec4 inTangent;
// Tint, and in a what occlusion leaves of the light.
in vec4 inColor;

out vec2 onTile;
flat out float tile;
centroid out vec3 lightPlace;
// On the ground plan, in view radii.
out vec2 fromEye;
out vec3 fogColour;
centroid out float brightness;
flat out vec3 skylight;
flat out vec3 tint;
flat out vec2 sunlightAndGlow;

// Merged quads meet in T-junctions, which rounding opens into pinholes. A fraction of a pixel's overlap closes them.
const float OVERLAP_PER_BLOCK = 0.00025;

void main() {
    // A chunk lies a whole number of blocks from its neighbours, so their shared corners are equal to the bit.
    vec3 place = inPosition + g_WorldMatrix[3].xyz * TURNED;
    vec3 sight = place - g_CameraPosition * TURNED;
    fromEye = sight.xz / m_Radius;
    fogColour = air(normalize(sight));
    vec3 overlap = sign(inTangent.xyz) * (OVERLAP_PER_BLOCK * length(sight));
    gl_Position = g_ViewProjectionMatrix * vec4((place + overlap) * TURNED, 1.0);

    // A face wholly outside the disc shrinks to nothing. All its corners agree, since they share its middle and size.
    vec2 middle = sight.xz - 0.5 * inTangent.xz;
    vec2 nearest = max(abs(middle) - 0.5 * abs(inTangent.xz), 0.0);
    if (dot(nearest, nearest) > m_Radius * m_Radius && inTangent.xyz != vec3(0.0)) {
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
    }

    vec3 inAir = inPosition + inNormal.xyz * vec3(0.5, 0.05, 0.5);
    lightPlace = vec3((inAir.x + 1.0) / m_LightLayout.x, inAir.y - m_LightLayout.y, (inAir.z + 1.0) / m_LightLayout.x);
    onTile = inTexCoord.xy;
    tile = inTexCoord.z;
    brightness = inColor.a;

    tint = inColor.rgb;
    float facing = dot(inNormal.xyz, m_Sun);
    // The sky opposite the sun is bright too, so that walls in shade are never dull, and differ from one another.
    skylight = mix(FROM_BELOW, FROM_ABOVE, 0.5 + 0.5 * inNormal.y) * (1.0 + 0.14 * max(inNormal.x, 0.0));
    // South and west walls face the sun almost equally, and would merge into one flat colour.
    float sunlight = min(1.0, 1.35 * sqrt(max(facing, 0.0))) * (1.0 - 0.25 * max(inNormal.z, 0.0));
    sunlightAndGlow = vec2(sunlight * (1.0 + min(inNormal.w, 0.0)), max(inNormal.w, 0.0));
}
