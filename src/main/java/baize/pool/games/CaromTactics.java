package baize.pool.games;

import baize.pool.rules.Layout;
final class CaromTactics {
 static final double POINT_WORTH=0.1; static final double ERROR_SCALE=2;
 static double atTable(Layout l,int c){ if(c==3) return 0.4; int[] o=l.objectBalls().ids(); double pair=l.at(o[0]).distanceTo(l.at(o[1])); double near=Math.min(l.cueBall().distanceTo(l.at(o[0])),l.cueBall().distanceTo(l.at(o[1])));
 return 0.5+0.2/(1+(pair+0.6*near)/0.8);}
}