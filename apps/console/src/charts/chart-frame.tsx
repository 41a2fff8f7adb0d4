import './charts.css';
import type { ReactNode } from 'react';

interface Props {
  /** What it shows, for somebody who cannot see it. */
  description: string;
  legend: ReactNode;
  /** From the top down, evenly spaced. */
  yLabels: string[];
  xLabels: string[];
  onLeave: () => void;
  children: ReactNode;
}

export const ChartFrame = ({ description, legend, yLabels, xLabels, onLeave, children }: Props) => (
  <figure className="chart">
    <figcaption>{legend}</figcaption>
    <div className="y-axis" aria-hidden>
      {yLabels.map((label, index) => (
        <span key={index}>{label}</span>
      ))}
    </div>
    <div className="plot" role="img" aria-label={description} onPointerLeave={onLeave}>
      {children}
    </div>
    <div className="x-axis" aria-hidden>
      {xLabels.map((label, index) => (
        <span key={index}>{label}</span>
      ))}
    </div>
  </figure>
);
