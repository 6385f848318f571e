#define PASSED in
#import "hall/shaders/surface.glsllib"

uniform sampler2D m_Texture;
uniform sampler2D m_FloorShade;
uniform vec3 m_Backdrop;

out vec4 outColour;

#ifdef SHADOW_MAP
    uniform sampler2DShadow m_ShadowMap;
    uniform mat4 m_ShadowMatrix;

    // The share of the first light that reaches a point: nine filtered taps of the shadow renderer's map.
    float unshadowed(vec3 point, vec3 normal) {
        vec4 clip = m_ShadowMatrix * vec4(point + 0.002 * normal, 1.0);
        vec3 at = clip.xyz / clip.w * 0.5 + 0.5;
        vec2 tap = 1.1 / vec2(textureSize(m_ShadowMap, 0));
        float sum = 0.0;
        for (int i = 0; i < 9; i++) {
            sum += texture(m_ShadowMap, vec3(at.xy + tap * vec2(i % 3 - 1, i / 3 - 1), at.z));
        }
        float edge = 2.0 * max(abs(at.x - 0.5), abs(at.y - 0.5));
        return clip.w > 0.0 && at.z < 1.0 ? mix(sum / 9.0, 1.0, smoothstep(0.92, 1.0, edge)) : 1.0;
    }
#endif

void main() {
    #ifdef MIP_BIAS
        vec4 texel = texture(m_Texture, vTexCoord, MIP_BIAS);
    #else
        vec4 texel = texture(m_Texture, vTexCoord);
    #endif
    #ifdef CUT_OUT
        if (texel.a < 0.5) {
            discard;
        }
    #endif
    vec2 shade = vec2(1.0);
    #ifdef FLOOR
        shade = textureLod(m_FloorShade, vFloor, 0.0).rg;
    #endif
    float opacity = m_Diffuse.a;
    vec3 gloss = vec3(0.0);

    #ifdef PER_PIXEL
        vec3 normal = normalize(vNormal);
        vec3 light = ambientLight(vPosition, normal) + flameLight(vPosition, normal);
        vec3 eye = normalize(g_CameraPosition - vPosition);
        #ifdef SHADOW_MAP
            shade.r = min(shade.r, unshadowed(vPosition, normal));
        #endif
        for (int i = 0; i < LIGHT_COUNT; i++) {
            shine(i, vPosition, normal, eye, m_Specular.w, i == 0 ? shade.r : 1.0, light, gloss);
        }
        // Polish mirrors the room at a glancing angle.
        float glancing = 1.0 - abs(dot(normal, eye));
        glancing *= glancing;
        gloss += light * (0.16 * glancing * glancing);
        gloss *= m_Specular.rgb * vTint.g;
        light = litColour(vTint, light);
        #ifdef SOFT_EDGE
            // Near the outline of a round thing this grows with the distance from it, and so gives a pixel's cover.
            float inside = dot(normal, eye) * abs(dot(normal, eye));
            opacity *= clamp(0.25 + inside / (fwidth(inside) + 1e-6), 0.0, 1.0);
        #endif
    #else
        vec3 light = vColour;
        #ifdef FLOOR
            light = mix(vShaded, light, shade.r);
        #endif
    #endif

    vec3 colour = (texel.rgb * light + gloss) * shade.g;
    #ifdef BACKDROP
        colour = mix(m_Backdrop, colour, vFade);
    #endif
    outColour = vec4(colour, opacity);
}
