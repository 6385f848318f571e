#define PASSED in
#import "hall/shaders/surface.glsllib"
#import "hall/shaders/shadow.glsllib"
#ifdef MAPPED
    #import "hall/shaders/maps.glsllib"
#endif

uniform sampler2D m_Texture;
uniform vec3 m_MeanTexel;
uniform sampler2D m_FloorShade;
uniform vec3 m_Backdrop;

out vec4 outColour;

#ifdef PER_PIXEL
    // A texel darker than the average is exposed as the average is, so that strong light leaves marble its veins.
    vec3 litTexel(vec3 texel, vec3 light, vec3 gloss) {
        vec3 own = radianceOf(texel, vTint, light, gloss);
        vec3 metered = radianceOf(max(texel, m_MeanTexel), vTint, light, gloss) + 1e-6;
        return sqrt(toneMapped(metered) * own / metered);
    }
#endif

void main() {
    #ifdef MIP_BIAS
        vec4 texel = texture(m_Texture, vTexCoord, MIP_BIAS);
    #else
        vec4 texel = texture(m_Texture, vTexCoord);
    #endif
    float opacity = m_Diffuse.a;
    #ifdef CUT_OUT
        // A see-through finish is blended anyway, and so can fade with its texture.
        if (texel.a < (opacity < 1.0 ? 0.02 : 0.5)) {
            discard;
        }
        opacity *= opacity < 1.0 ? texel.a : 1.0;
    #endif
    vec2 shade = vec2(1.0);
    #ifdef FLOOR
        shade = textureLod(m_FloorShade, vFloor, 0.0).rg;
    #endif

    #ifdef PER_PIXEL
        vec3 normal = normalize(vNormal);
        shade.r = min(shade.r, unshadowed(vPosition, normal));
        vec4 polish = vec4(1.0);
        vec3 glow = texel.rgb;
        #ifdef MAPPED
            normal = withRelief(normal, vPosition, vMeshCoord);
            polish = polishAt(vMeshCoord);
            glow = glowAt(vMeshCoord, glow);
        #endif
        vec3 light = ambientLight(vPosition, normal) + flameLight(vPosition, normal);
        vec3 eye = normalize(g_CameraPosition - vPosition);
        vec3 gloss = vec3(0.0);
        for (int i = 0; i < LIGHT_COUNT; i++) {
            shine(i, vPosition, normal, eye, m_Specular.w * polish.w, i == 0 ? shade.r : 1.0, light, gloss);
        }
        gloss += light * mirroredShare(normal, eye);
        vec3 colour = litTexel(texel.rgb, light, gloss * toLinear(polish.rgb)) + glow * vTint * m_Emissive;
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
        vec3 colour = texel.rgb * light;
    #endif

    colour *= shade.g;
    #ifdef BACKDROP
        colour = mix(m_Backdrop, colour, vFade);
    #endif
    outColour = vec4(colour, opacity);
}
