#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_ColorMap;
uniform sampler2D m_Picture;
uniform vec4 m_Clip;
varying vec4 colour;

#if defined(GLYPHS) || defined(PICTURE)
varying vec2 uv;
#endif

void main() {
    vec4 result = colour;
#ifdef GLYPHS
    // Four taps inside the pixel, from a finer mipmap, keep one atlas crisp at every size.
    vec2 dx = dFdx(uv);
    vec2 dy = dFdy(uv);
    vec2 a = 0.11 * dx + 0.3 * dy;
    vec2 b = 0.3 * dx - 0.11 * dy;
    float coverage = texture2D(m_ColorMap, uv + a, -1.6).r + texture2D(m_ColorMap, uv - a, -1.6).r
                   + texture2D(m_ColorMap, uv + b, -1.6).r + texture2D(m_ColorMap, uv - b, -1.6).r;
    result.a *= pow(0.25 * coverage, 0.85);
#endif
#ifdef PICTURE
    result *= texture2D(m_Picture, uv);
#endif
#ifdef CLIP
    vec2 inside = step(m_Clip.xy, gl_FragCoord.xy) * step(gl_FragCoord.xy, m_Clip.zw);
    result.a *= inside.x * inside.y;
#endif
    gl_FragColor = result;
}
