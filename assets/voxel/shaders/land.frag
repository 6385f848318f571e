#import "voxel/shaders/air.glsllib"

uniform sampler2DArray m_Tiles;
uniform sampler2D m_Light;
uniform vec3 m_LightLayout;

in vec2 onTile;
flat in float tile;
centroid in vec3 lightPlace;
in vec2 fromEye;
in vec3 fogColour;
centroid in float brightness;
flat in vec3 tint;
flat in vec3 skylight;
flat in vec2 sunlightAndGlow;

out vec4 colour;

// As a share of the radius.
const float FOG_START = 0.62;

void main() {
    vec4 texel = texture(m_Tiles, vec3(onTile, tile));
    float farness = dot(fromEye, fromEye);
    if (texel.a < 0.5 || farness > 1.0) {
        discard;
    }

    // Sunlight, lamplight, dryness and open sky: blended across a layer, but never between layers.
    float layer = clamp(floor(lightPlace.y), 0.0, m_LightLayout.z - 1.0);
    vec4 light = texture(m_Light, vec2(lightPlace.x, (layer + lightPlace.z) / m_LightLayout.z));

    vec3 albedo = texel.rgb;
    albedo.r += max(albedo.g - albedo.r, 0.0) * (light.b - 0.5) * 0.8;
    float sunlit = sunlightAndGlow.x * light.r;
    float lamplit = light.g * (1.0 - sunlit * (1.0 - m_Night));
    vec3 lit = skylight * (0.9 + 0.1 * light.a) + SUNLIGHT * sunlit + LAMPLIGHT * lamplit;
    vec3 surface = albedo * tint * mix(lit * brightness, vec3(1.0), sunlightAndGlow.y);

    float fog = mix(smoothstep(FOG_START * FOG_START, 1.0, farness), 1.0, 0.15 * farness);
    colour = vec4(mix(surface, fogColour, fog), 1.0);
}
