uniform mat4 g_WorldMatrix;
uniform mat4 g_ViewProjectionMatrix;
uniform vec3 g_CameraPosition;
uniform vec3 m_LightLayout;
uniform vec3 m_Sun;

in vec3 inPosition;
in vec3 inTexCoord;
// w is 1 on what glows.
in vec4 inNormal;
// From the middle of the quad towards this corner.
in vec4 inTangent;
// Tint, darkened by occlusion.
in vec4 inColor;

out vec3 tile;
out vec3 lightPlace;
out vec3 fromEye;
out vec3 tint;
flat out vec3 skylight;
flat out vec2 sunlightAndGlow;

// Merged quads meet in T-junctions, which rounding opens into pinholes. A fraction of a pixel's overlap closes them.
const float OVERLAP_PER_BLOCK = 0.00025;

void main() {
    // Both terms are whole numbers on a chunk, so neighbours' shared corners are equal to the bit.
    vec3 place = inPosition + g_WorldMatrix[3].xyz;
    fromEye = place - g_CameraPosition;
    vec3 overlap = inTangent.xyz * (OVERLAP_PER_BLOCK * length(fromEye));
    gl_Position = g_ViewProjectionMatrix * vec4(place + overlap, 1.0);

    vec3 inAir = inPosition + inNormal.xyz * vec3(0.5, 0.05, 0.5);
    lightPlace = vec3((inAir.x + 1.0) / m_LightLayout.x, inAir.y - m_LightLayout.y, (inAir.z + 1.0) / m_LightLayout.x);
    tile = inTexCoord;
    tint = inColor.rgb;

    float facing = dot(inNormal.xyz, m_Sun);
    vec3 fromAbove = vec3(0.68, 0.75, 0.86);
    vec3 fromBelow = vec3(0.86, 0.80, 0.72);
    // The sky opposite the sun is bright too, so that walls in shade are never dull, and differ from one another.
    skylight = mix(fromBelow, fromAbove, 0.5 + 0.5 * inNormal.y) * (1.0 + 0.14 * max(inNormal.x, 0.0));
    sunlightAndGlow = vec2(min(1.0, 1.3 * sqrt(max(facing, 0.0))), inNormal.w);
}
