import { deleteBadge } from './badges/delete-badge.js';
import { getBadgeImage } from './badges/get-badge-image.js';
import { getBadge } from './badges/get-badge.js';
import { saveBadge } from './badges/save-badge.js';
import { listAssessments } from './controls/list-assessments.js';
import { listControls } from './controls/list-controls.js';
import { createExport } from './exports/create-export.js';
import { downloadExport } from './exports/download-export.js';
import { onSnapshotChanged, onTargetDeleted } from './projection/follow-targets.js';
import { listFrameworks } from './frameworks/list-frameworks.js';
import { computePosture } from './posture/compute-posture.js';
import { getHistory } from './posture/get-history.js';
import { getOverview } from './posture/get-overview.js';
import { getPosture } from './posture/get-posture.js';
import { getRemediation } from './remediation/get-remediation.js';

export const operations = [
  listFrameworks,
  getOverview,
  getPosture,
  computePosture,
  getHistory,
  listAssessments,
  listControls,
  getRemediation,
  createExport,
  downloadExport,
  getBadge,
  saveBadge,
  deleteBadge,
  getBadgeImage,
];

export const consumers = [onSnapshotChanged, onTargetDeleted];
