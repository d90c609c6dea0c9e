import type { Review } from 'libkalah';
import type { JSX } from 'preact';
import { useSize } from '../ui/size';
import { _ } from '../words/language';
import { sideName } from '../words/names';

const PADDING_PX = 6;
const LABEL_WIDTH_PX = 60;
const MIN_RANGE_STONES = 4;

interface Props {
  readonly review: Pick<Review, 'verdicts' | 'margins'>;
  readonly current: number;
  readonly onSeek: (index: number) => void;
}

/** South's margin with best play. A dot marks the margin after each error. */
export function Chart({ review: { margins, verdicts }, current, onSeek }: Props): JSX.Element {
  const [ref, size] = useSize<HTMLDivElement>();
  const { width, height } = size ?? { width: 100, height: 100 };
  const range = Math.ceil(Math.max(MIN_RANGE_STONES, ...margins.map(Math.abs)));
  const span = width - LABEL_WIDTH_PX - PADDING_PX;
  const x = (played: number): number => LABEL_WIDTH_PX + (span * played) / verdicts.length;
  const y = (margin: number): number => height / 2 - ((height / 2 - PADDING_PX) * margin) / range;
  const curve = margins.map((margin, played) => `${x(played)},${y(margin)}`).join(' ');

  function seek({ clientX }: MouseEvent): void {
    const along = (clientX - (ref.current?.getBoundingClientRect().x ?? 0) - LABEL_WIDTH_PX) / span;
    onSeek(Math.max(0, Math.min(Math.round(along * verdicts.length) - 1, verdicts.length - 1)));
  }

  const at = x(Math.min(current + 1, verdicts.length));
  return (
    <div ref={ref} class="chart" onClick={seek}>
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={_("South's margin with best play, move by move")}
      >
        <polygon class="area" points={`${x(0)},${y(0)} ${curve} ${x(verdicts.length)},${y(0)}`} />
        <line class="axis" x1={x(0)} x2={width} y1={y(0)} y2={y(0)} />
        <polyline class="curve" points={curve} />
        <line class="cursor" x1={at} x2={at} y1={0} y2={height} />
        {verdicts.map(
          ({ grade }, i) =>
            grade !== 'best' && (
              <circle key={i} class={grade} cx={x(i + 1)} cy={y(margins[i + 1])} r={3.5} />
            ),
        )}
        <text x={LABEL_WIDTH_PX - 4} y={12}>{`${sideName('south')} +${range}`}</text>
        <text x={LABEL_WIDTH_PX - 4} y={height - 4}>{`${sideName('north')} +${range}`}</text>
      </svg>
    </div>
  );
}
